"""What every reader hands over, and the last step: deciding where the ends are."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from backtrack.core.errors import AmbiguousError, PuzzleError
from backtrack.core.reading import Choices, Reading
from backtrack.maze.blocks import where
from backtrack.maze.model import MUD, OPEN, WALL, Cell, Maze, place, sides

CELL_HELP = "Give a row and a column, counted from 0, such as 3,4."


@dataclass(frozen=True)
class Draft:
    tiles: bytes
    height: int
    width: int
    notes: list[str]  # how it was read
    thin: bool = False
    mice: Sequence[Cell] = ()
    cheeses: Sequence[Cell] = ()
    choices: Choices = field(default_factory=dict)
    symbols: frozenset[str] = frozenset()  # that a legend may explain

    @property
    def size(self) -> Cell:
        return (self.height // 2, self.width // 2) if self.thin else (self.height, self.width)


def parse_cell(text: str) -> Cell:
    """
    >>> parse_cell("(3, 4)")
    (3, 4)
    """
    found = re.fullmatch(r"(-?\d{1,9})(?: *+, *+| ++)(-?\d{1,9})", text.strip(" ()[]"))
    if not found:
        raise PuzzleError(f"“{text[:20]}” is not a place in a maze. {CELL_HELP}")
    return int(found[1]), int(found[2])


def finish(
    draft: Draft, starts: Sequence[Cell], goals: Sequence[Cell], diagonals: bool, cut_corners: bool
) -> Reading[Maze]:
    """Ends that are given come before those that are marked, and those before any guess."""
    mice = starts or draft.mice
    if len(mice) > 1:
        raise PuzzleError(
            f"There is more than one mouse: at {place(mice[0])} and at {place(mice[1])}."
        )
    start = mice[0] if mice else None
    goals, notes = goals or draft.cheeses, draft.notes
    floor = _floor_plan(draft)
    if start is None or not goals:
        start, goals, note = _missing_ends(floor, start, goals, draft.choices)
        notes = [*notes, note]
    maze = replace(
        floor, start=start, goals=tuple(goals), diagonals=diagonals, cut_corners=cut_corners
    )
    return Reading(maze, " ".join(notes), draft.choices)


def _floor_plan(draft: Draft) -> Maze:
    """The maze with its ends on its first and last free cells."""
    first, last = (0, 0), (draft.height // 2 - 1, draft.width // 2 - 1)
    if not draft.thin:
        free = where(draft.tiles, OPEN, MUD)
        if 1 not in free:
            message = "This maze is all wall, with nowhere for the mouse to stand."
            raise AmbiguousError(message, draft.choices) if draft.choices else PuzzleError(message)
        first, last = divmod(free.find(1), draft.width), divmod(free.rfind(1), draft.width)
    return Maze(draft.tiles, draft.height, draft.width, first, (last,), draft.thin)


def _missing_ends(
    floor: Maze, start: Cell | None, goals: Sequence[Cell], choices: Choices
) -> tuple[Cell, Sequence[Cell], str]:
    known = [start] if start else list(goals)
    gaps = [gap for gap in _gaps(floor) if not any(floor.cell(index) in known for index in gap)]
    doors = [floor.cell(gap[len(gap) // 2]) for gap in gaps]
    first, last = (0, 0), (floor.rows - 1, floor.columns - 1)
    ends = ["cheese"] if start else ["mouse"] if goals else ["mouse", "cheese"]
    missing = " or ".join(ends)
    if len(doors) == 2 and not known:
        return doors[0], doors[1:], "The ends are the two gaps in the border."
    if len(doors) == 1 and known:
        return start or doors[0], goals or doors, f"The {missing} is at the gap in the border."
    if not known and WALL not in (floor[first], floor[last]):
        return first, [last], "The ends are the top-left and bottom-right corners."
    corner, name = (last, "bottom-right") if start else (first, "top-left")
    border = b"".join(floor.tiles[side] for side in sides(floor.height, floor.width))
    # In a border that is mostly wall, any gap is as likely as the one in a corner.
    is_likely = floor.thin or 2 * border.count(WALL) <= len(border) or {*known} <= {first, last}
    if known and is_likely and floor[corner] != WALL and corner not in known:
        return start or corner, goals or [corner], f"The {missing} is in the {name} corner."
    offer = {"start": start or floor.start, "goal": list(goals or floor.goals)}
    raise AmbiguousError(
        f"No {missing} is marked, and neither the border nor the corners tell where "
        f"{'it goes' if known else 'they go'}. Mark the mouse with S and the cheese with G, "
        "or give their places.",
        {f"Place the {' and the '.join(ends)} for me": offer, **choices},
    )


def _gaps(maze: Maze) -> list[Sequence[int]]:
    """The tiles of each opening in the border, in reading order, if it has no more than two."""
    if min(maze.height, maze.width) < 2:
        return []
    everywhere = range(len(maze.tiles))
    gaps: set[range] = set()
    for side in sides(maze.height, maze.width):
        for found in re.finditer(rb"[^\x01]+", maze.tiles[side]):
            gaps.add(everywhere[side][found.start() : found.end()])
            if len(gaps) > 2:
                return []
    # An opening that turns a corner shows as two, but it is open country rather than a door.
    corners = {0, maze.width - 1, len(maze.tiles) - maze.width, len(maze.tiles) - 1}
    if any(len(gap) > 1 and corners & {gap[0], gap[-1]} for gap in gaps):
        return []
    return sorted(gaps, key=lambda gap: gap[0])
