"""Boards with regions as text: a square table with a symbol for each region."""

import re
from collections.abc import Callable

from backtrack.core import limits
from backtrack.core.errors import AmbiguousError, PuzzleError
from backtrack.core.reading import Reading
from backtrack.core.text.surroundings import Found, Surroundings
from backtrack.core.wording import counted, listed, shortened
from backtrack.queens.model import LETTERS, Board, check_region_size
from backtrack.queens.readers.drawing import check_square
from backtrack.queens.readers.notation import LIST, marks_in, roles_in, settle, size_in
from backtrack.queens.regions.tables import SMALLEST, Table, table_in

MOST_CHARACTERS = 100_000
COLOURS = "🟥🟧🟨🟩🟦🟪🟫⬛⬜", "🔴🟠🟡🟢🔵🟣🟤⚫⚪"  # in the order of the page's own, from A
HEADING = r"""(?im)^ *+(?:(\d{1,3}) )?regions? *+$|\bregions?["']? ?[:=]"""
RULES = r"""(?ix) \bone[ ]queen[ ](?:per|in[ ](?:each|every))[ ]row,[ ]column,?[ ]and
        [ ](?:colou?r(?:ed)?[ ]region|region|colou?r)
  | \bno[ ]two[ ](?:queens[ ])?(?:(?:may|can)[ ])?touch(?:ing)?\b"""
OFFER = {"Each symbol is a region": {"regions": True}}
NO_REGIONS = (
    "There are no regions here. Draw n rows of n symbols, "
    "with a letter, a number or a coloured square for each region."
)


def written(board: Board) -> str:
    """It has a heading only where the table would not speak for itself.

    >>> written(Board(2, frozenset({(0, 0)}), regions="ABBB")).split("\\n")
    ['2 regions', 'AB', 'BB', 'queens a2']
    """
    lines = board.region_rows
    if not table_in("\n".join(lines)).is_plainly_regions:
        lines.insert(0, counted(len(set(board.regions)), "region"))
    for role, squares in ("queens", board.queens), ("blocked", board.blocked):
        if squares:
            lines.append(" ".join([role, *sorted(map(board.name, squares))]))
    return "\n".join(lines)


def read_either(
    text: str, plain: Callable[[], Reading[Board]], asked: bool, size: int | None, leave_out: bool
) -> Reading[Board]:
    """With regions if that is asked for, stated or plain to see, and otherwise as `plain` reads."""
    if len(text) > MOST_CHARACTERS and not asked:
        return plain()
    limits.check(len(text), MOST_CHARACTERS, "characters in a board with regions")
    table = table_in(text)
    heading = re.search(HEADING, "\n".join(table.around))
    is_stated = heading and table.rows and (heading[1] or table.strange)
    if asked and len(table.rows) < 2 and not is_stated:  # 8 is a size, and not one square
        raise PuzzleError(NO_REGIONS)
    if asked or is_stated or table.is_plainly_regions:
        return _read(table, size, leave_out)
    offer = OFFER if table.could_be_regions else {}
    try:
        reading = plain()
    except AmbiguousError as question:
        raise AmbiguousError(str(question), {**question.choices, **offer}) from None
    except PuzzleError as error:
        if offer:
            guess = (
                f"There are {len(table.rows)} rows and as many symbols, so these may be regions."
            )
            raise AmbiguousError(f"{guess} If not: {error}", offer) from None
        is_foreign = len(table.symbols) >= SMALLEST and 3 * table.strange > len(table.rows) ** 2
        if not (is_foreign and table.lies_in_patches):
            raise
        return _read(table, size, leave_out)  # which says what is amiss
    return reading._replace(choices={**reading.choices, **offer})


def _read(table: Table, size: int | None, leave_out: bool) -> Reading[Board]:
    check_square(table.rows, table.numbers)
    around, side, symbols = Surroundings(table.around), len(table.rows), table.symbols
    check_region_size(side)
    wanted = min([side, *(int(found[1]) for found in around.take(HEADING) if found[1])])
    if len(symbols) != wanted:
        raise PuzzleError(
            f"This board of {side}×{side} needs {counted(wanted, 'region')}, but it has "
            f"{counted(len(symbols), 'symbol')}: {shortened(listed(_in_order(symbols)), 120)}."
        )
    size_in(around, size, side)
    around.take(RULES)
    lists = "\n".join(found[0] for found in around.take(LIST, _has_only_chess_names))
    queens, blocked = marks_in(roles_in(lists.lower()), side)
    left_out = settle(around, leave_out)
    letters = _letters_for(symbols)
    regions = "".join(letters[cell] for row in table.rows for cell in row)
    key = ", ".join(f"{old} is {new}" for old, new in letters.items() if old.upper() != new)
    note = f"Read as a board of {side}×{side} with {counted(wanted, 'region')}{key and ': '}{key}."
    return Reading(Board(side, queens, blocked, regions), f"{note} {left_out}".strip())


def _has_only_chess_names(found: Found) -> bool:
    return not re.search(r"(?i)[(\[]\d|row", found[0])


def _letters_for(symbols: set[str]) -> dict[str, str]:
    """Letters stay as they are, and colours get the letters that the page draws so."""
    capitals = {symbol: symbol.upper() for symbol in symbols}
    if len({*capitals.values()}.intersection(LETTERS)) == len(symbols):
        return capitals
    for colours in COLOURS:
        if symbols.issubset(colours):
            return {each: LETTERS[at] for at, each in enumerate(colours) if each in symbols}
    return dict(zip(_in_order(symbols), LETTERS, strict=False))


def _in_order(symbols: set[str]) -> list[str]:
    return sorted(symbols, key=lambda symbol: (len(symbol), symbol))  # 10 comes after 9
