"""Mazes in a picture's outline, and those that are built before one's eyes."""

from backtrack.core.errors import PuzzleError
from backtrack.maze import Answer, Maze
from backtrack.maze.makers.make import usual_recipe
from backtrack.page.browser import dom
from backtrack.page.controls import Actions
from backtrack.page.modes.maker import Maker
from backtrack.page.modes.making import fresh_seed
from backtrack.page.puzzles.maze.make import paper


class MazeMaker(Maker[Maze, Answer]):
    in_view = ("shape", "outline")
    presets = (("upright", "on"),)  # as paper and phones are
    on_paper = staticmethod(paper.on_paper)
    other_answers = staticmethod(paper.other_routes)

    def actions(self) -> Actions:
        return {
            "make.watch-build": self._watch_build,
            "make.choose-outline": lambda _: dom.find("outline-file").click(),
            "make.outline-file": self._make_in_a_picture,
        }

    async def _make_in_a_picture(self, _: str) -> None:
        from backtrack.page.puzzles.maze.shaped.outline_picture import stencil_of

        field = dom.find("outline-file")
        if len(field.files):
            file, field.value = field.files.item(0), ""
            try:
                outline = {"outline": None, "word": None, "stencil": await stencil_of(file)}
                self.bench.make(self.bench.options() | outline)
            except PuzzleError as error:
                self.bench.rest()  # or a maze that is still on its way would wipe this out
                dom.write("make-problem", str(error))

    def _watch_build(self, _: str) -> None:
        # The builder's steps are those of thin walls, whatever they are turned into afterwards.
        options = self.bench.options() | {"seed": fresh_seed(), "tiles": False}
        # With a level, the maze would be the last of several that were built.
        level, shape = str(options.pop("level")), str(options.get("shape", "square"))
        is_cut = bool(options.get("outline") or options.get("word"))
        usual = usual_recipe(level, bool(options.get("upright")), shape, is_cut)
        options = {"rows": usual.rows, "columns": usual.columns, "style": usual.style, **options}
        plan = "{style},{loops},{seed}".format(**options)
        self.bench.make(options, then=lambda: self.bench.open("watch", {"build": plan}))


MAKER = MazeMaker
