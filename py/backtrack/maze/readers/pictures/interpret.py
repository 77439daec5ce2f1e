"""A picture as a `Reading`, as text has one: a maze, or a question."""

from collections.abc import Sequence
from dataclasses import replace

from backtrack.core.errors import AmbiguousError, PuzzleError
from backtrack.core.jobs import run
from backtrack.core.reading import Reading
from backtrack.maze.model import Cell, Maze
from backtrack.maze.readers.pictures.ends import gaps_in
from backtrack.maze.readers.pictures.imaging.pixels import Pixels
from backtrack.maze.readers.pictures.read import NOT_A_MAZE, Settings, sighting
from backtrack.maze.readers.pictures.sighting import Doubt, Evidence, Form, Sighting


def interpret_picture(
    pixels: bytes,
    width: int,
    height: int,
    *,
    start: Cell | None = None,
    goal: Sequence[Cell] = (),
    wall: str | None = None,
    diagonals: bool = False,
    tiles: bool = False,
    trust: bool = False,
) -> Reading[Maze]:
    """
    >>> pixels = bytes([0, 255, 0] * 3)
    >>> interpret_picture(pixels, 3, 3, start=(0, 1), goal=[(2, 1)]).note
    'Read as 3 × 3 tiles with dark walls.'

    `pixels` has the brightness of each, row after row, with anything transparent laid on
    white; RGB or RGBA will do as well. `wall` is "dark" or "light". `tiles` rules out thin walls.
    Missing ends raise `AmbiguousError`, and so do doubtful walls unless you `trust` them.
    """
    picture = Pixels.of(pixels, width, height)
    if wall not in (None, "dark", "light"):
        raise PuzzleError("The walls of a picture are either dark or light.")
    found = run(sighting(picture, Settings(light=wall == "light" if wall else None)))
    if not found:
        raise PuzzleError(NOT_A_MAZE)
    found = _with_given_ends(_as_tiles(found) if tiles else found, start, goal)
    layout, other = found.layout, "dark" if found.light else "light"
    choices: dict[str, dict[str, object]] = {f"The walls are {other}": {"wall": other}}
    if not (found.start and found.goals):
        first, last = next(layout.floors()), next(layout.floors(backwards=True))
        offer: dict[str, object] = {"start": found.start or first, "goal": found.goals or [last]}
        question = (
            "The picture does not show both ends. Give the places of the mouse and the cheese."
        )
        raise AmbiguousError(question, {"Place them for me": offer, **choices})
    # Ends on the floor are themselves a sign of which shade is the wall.
    is_settled = layout.doubt is Doubt.NO_BORDER and (wall or start)
    if layout.doubt and not (trust or is_settled):
        raise AmbiguousError(
            layout.doubt.value, {"Take it as it was read": {"trust": True}, **choices}
        )
    choices = {"Read it as tiles": {"tiles": True}} if layout.thin else choices
    if found.evidence is Evidence.GAPS:
        choices["Swap the ends"] = {"start": found.goals[0], "goal": [found.start]}
    return Reading(layout.maze(found.start, found.goals, diagonals), found.note, choices)


def _as_tiles(found: Sighting) -> Sighting:
    if not found.layout.thin:
        return found
    layout = replace(found.layout, form=Form.TILES)
    if found.evidence.is_of_gaps and len(gaps := gaps_in(layout)) == 2:
        first, last = gaps if found.start == gaps_in(found.layout)[0] else gaps[::-1]
        return replace(found, layout=layout, start=first, goals=(last,))
    start = found.start and divmod(found.layout.index(found.start), layout.width)
    goals = tuple(divmod(found.layout.index(goal), layout.width) for goal in found.goals)
    return replace(found, layout=layout, start=start, goals=goals)


def _with_given_ends(found: Sighting, start: Cell | None, goals: Sequence[Cell]) -> Sighting:
    """With one end given, a lone spare gap in the border is the other."""
    if not (start or goals):
        return found
    spare = [gap for gap in gaps_in(found.layout) if gap != start and gap not in goals]
    if (found.evidence.is_of_gaps or found.evidence is Evidence.NONE) and len(spare) == 1:
        found = replace(found, start=spare[0], goals=tuple(spare))
    elif found.evidence.is_of_gaps:
        found = replace(found, start=None, goals=())
    return Sighting(found.layout, found.light, start or found.start, tuple(goals) or found.goals)
