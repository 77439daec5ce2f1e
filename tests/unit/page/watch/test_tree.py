from itertools import pairwise, product

import pytest
from hypothesis import given, settings, strategies as st

from backtrack import maze, permutations
from backtrack.core import kinds
from backtrack.core.jobs import run
from backtrack.core.steps import Place, Queue, Reject, TakeBack, Visit
from backtrack.page.drawing.picture import Control
from backtrack.page.modes.watch.cursor import Cursor
from backtrack.page.modes.watch.tree.picture import Tree
from backtrack.page.modes.watch.tree.twigs import Opened, Outline
from backtrack.queens import Board
from tests.unit.page.browsers import part
from tests.unit.strategies import PUZZLES

SEARCHES = [(name, search) for name in kinds.NAMES for search in kinds.load(name).searches]


class Watched:
    def __init__(self, puzzle, search="backtracking", step=10**9):
        self.scene = part(kinds.kind_of(puzzle).name, "watch").Show(puzzle, search)
        self.player, self.opened = self.scene.player(), Opened()
        self.cursor = Cursor([self.player])
        run(self.cursor.seeking(step))

    def tree(self):
        return Tree(self.scene, Outline(self.player.now, self.scene.is_in_tree, self.opened))

    def controls(self, tree=None):
        picture = (tree or self.tree()).picture(self.player.now)
        return [shape for shape in picture.shapes(picture.whole()) if isinstance(shape, Control)]

    def open(self, fold):
        side, step = fold.split()
        self.opened.folds.append((side, int(step)))
        self.player.opened = set(self.opened.steps("under"))
        run(self.cursor.seeking(self.cursor.number, afresh=True))


def parents(steps):
    """The step that began each choice, and the one that began the choice above it."""
    above, stack, queued = {}, [0], {}
    for number, step in enumerate(steps, 1):
        if isinstance(step, Place | Queue | Reject):
            above[number] = stack[-1]
        if isinstance(step, Place):
            stack.append(number)
        if isinstance(step, TakeBack):
            stack.pop()
        if isinstance(step, Queue):
            queued[step.choice] = number
        if isinstance(step, Visit):
            stack = [queued.pop(step.choice, stack[-1])]
    return above


def test_four_queens_is_the_textbook_tree():
    def is_safe(rows):
        pairs = product(enumerate(rows), repeat=2)
        return all(a == b or abs(x - y) not in (0, abs(a - b)) for (a, x), (b, y) in pairs)

    boards = [rows for size in range(5) for rows in product(range(4), repeat=size)]
    tried = {rows for rows in boards if is_safe(rows[:-1])}
    watched = Watched(Board(4))
    drawn = {tuple(row for row, _ in twig.choices) for twig in watched.tree().twigs}
    assert drawn == tried
    fates = [control.name.split(": ")[1].split(",")[0] for control in watched.controls()]
    assert fates.count("rejected") == sum(not is_safe(rows) for rows in tried) == 44
    assert fates.count("leads to a solution") == 8


def test_a_search_with_no_stack_is_its_list_of_solutions():
    names = [control.name for control in Watched(permutations.read("ABC"), "next").controls()[1:]]
    assert [name.split(":")[0] for name in names] == ["ABC", "ACB", "BAC", "BCA", "CAB", "CBA"]
    assert all("solution" in name for name in names)


@pytest.mark.parametrize(("name", "search"), SEARCHES)
@settings(max_examples=15)
@given(data=st.data(), step=st.integers(0, 600))
def test_twigs_hang_where_the_steps_say_and_never_overlap(name, search, data, step):
    watched = Watched(data.draw(PUZZLES[name]), search, step)
    above = parents(step for step, _ in zip(watched.scene.steps(), range(step), strict=False))
    tree = watched.tree()
    for twig in tree.twigs:
        for child in twig.children:
            assert child.branch.begun <= step
            assert child.is_gap or above.get(child.branch.begun, 0) == twig.branch.begun
    for left, right in pairwise(sorted(tree.twigs, key=lambda twig: (twig.level, twig.x))):
        room = (tree._width_of(left) + tree._width_of(right)) / 2
        assert left.level < right.level or right.x - left.x >= room


@pytest.mark.parametrize("step", [0, 7, 45])
def test_a_small_tree_laid_out_from_its_end_shows_only_the_past(step):
    watched = Watched(Board(4), step=step)
    run(watched.player.scouting(1000))
    outline = Outline(watched.player.last, watched.scene.is_in_tree, Opened(), whole=True)
    whole = watched.controls(Tree(watched.scene, outline))
    assert {control.name for control in whole} == {control.name for control in watched.controls()}


def test_refusals_that_are_not_drawn_fold_nothing():
    field = maze.read("\n".join(["S" + "." * 11, *["." * 12] * 10, "." * 11 + "G"]))
    twigs = Watched(field, "bfs").tree().twigs
    assert not any(twig.fold for twig in twigs)
    assert len({twig.choices[-1] for twig in twigs if twig.choices}) == 12 * 12


CORRIDORS = maze.read("." * 90 + "S" + "." * 90 + "G")


@pytest.mark.parametrize(
    ("puzzle", "search"),
    [(Board(7), "backtracking"), (Board(14), "backtracking"), (CORRIDORS, "bfs")],
)
def test_every_fold_opens_on_more_of_the_tree(puzzle, search):
    watched = Watched(puzzle, search, 2000)
    for _ in range(4):
        controls = watched.controls()
        assert len(controls) < 700
        fold = next(control.value for control in controls if control.action == "open-fold")
        watched.open(fold)
        assert len(watched.controls()) > len(controls)
        assert fold not in [control.value for control in watched.controls()]
