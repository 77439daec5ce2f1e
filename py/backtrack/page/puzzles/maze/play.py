"""Play: walk the mouse to the cheese."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from backtrack.core.wording import counted
from backtrack.maze import Maze, Route, play
from backtrack.maze.play import Hint, Walk
from backtrack.page.browser import dom
from backtrack.page.drawing.picture import Path, Picture, Point, Shape, Window, between, disc
from backtrack.page.drawing.strokes import square_at
from backtrack.page.modes.play import Playing
from backtrack.page.puzzles.maze.picture import describe, layered, middle, thread, trace
from backtrack.page.widgets.activity import activity
from backtrack.page.widgets.gestures import Grip, gestures
from backtrack.page.widgets.stage import board

KEYS = {
    "UP": ("ArrowUp", "w"),
    "DOWN": ("ArrowDown", "s"),
    "LEFT": ("ArrowLeft", "a"),
    "RIGHT": ("ArrowRight", "d"),
    "UP-LEFT": ("Home", "q"),
    "UP-RIGHT": ("PageUp", "e"),
    "DOWN-LEFT": ("End", "z"),
    "DOWN-RIGHT": ("PageDown", "c"),
}


class Play(Playing[Maze]):
    def begin(self) -> None:
        gestures.use(self)

    def picture(self, before: Walk | None) -> Picture:
        walk, hint = self.position, self.hint
        trail = trace(self.puzzle, Route.through(walk.trail), "solution" if self.won else "place")
        board.view.reveal(middle(walk.here))

        def over(window: Window) -> Iterator[Shape]:
            yield from trail(window)
            if hint and hint.cells:
                yield thread(hint.cells, "try", window, dash=0.3)
                yield Path(disc(*middle(hint.cells[-1]), window.at_least(4, 0.22)), "try")

        def mouse(window: Window) -> Point:
            way = _way(before or walk, walk)
            done, part = divmod(window.phase * (len(way) - 1), 1)
            return between(way[int(done)], way[min(int(done) + 1, len(way) - 1)], part)

        return layered(self.puzzle, over=over, mouse=mouse)

    def standing(self) -> tuple[str, str]:
        if self.position.moves:
            where = describe(self.puzzle, self.position.here)
            return counted(self.position.moves, "move"), f"You are at {where}"
        slanting = " Q, E, Z and C go diagonally." * self.puzzle.diagonals
        return (
            "Find the cheese",
            f"Drag the mouse, tap along a corridor, or use the arrow keys.{slanting}",
        )

    def announce_win(self, remark: str = "") -> None:
        super().announce_win()
        judging = partial(play.judging, self.puzzle, self.position)
        activity.run_quietly(judging, super().announce_win)

    def find_hint(self) -> None:
        def give(hint: Hint) -> None:
            headline, _, detail = hint.sentence.partition(". ")
            self.give_hint(
                hint,
                headline.rstrip("."),
                detail or "You are on the right track." * bool(hint.move),
            )

        self.think("Sniffing for cheese…", partial(play.hinting, self.puzzle, self.position), give)

    def another(self) -> dict[str, Any]:
        maze = self.puzzle
        rows, columns = (max(3, tiles // 2) for tiles in (maze.height, maze.width))
        return super().another() | {"rows": rows, "columns": columns, "tiles": not maze.thin}

    def key(self, event: dom.Event) -> bool:
        move = next((move for move, keys in KEYS.items() if event.key in keys), None)
        if move and (self.puzzle.diagonals or "-" not in move):
            self.make(move)
            return True
        return False

    def press(self, point: Point) -> Grip:
        self.drag([point])
        return Grip.NONE if self.over else Grip.STROKE

    def drag(self, points: list[Point]) -> None:
        for cell in dict.fromkeys(map(square_at, points)):
            if cell in self.puzzle and not self.over and cell != self.position.here:
                self.make(*cell)

    def release(self) -> None:
        """The mouse has followed the hand all along."""

    abandon = release


def _way(before: Walk, after: Walk) -> list[Point]:
    """The corridor that the mouse has just run along, forwards or back."""
    shorter, longer = sorted((before.trail, after.trail), key=len)
    if longer[len(shorter) - 1] != shorter[-1]:
        return [middle(before.here), middle(after.here)]
    way = [middle(cell) for cell in longer[len(shorter) - 1 :]]
    return way if longer is after.trail else way[::-1]
