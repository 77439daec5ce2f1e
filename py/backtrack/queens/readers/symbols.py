"""What the symbols of a drawn board mean, by custom and by where they stand."""

from collections.abc import Mapping

from backtrack.core.errors import AmbiguousError
from backtrack.core.reading import Choices
from backtrack.core.wording import listed
from backtrack.queens.model import Square, clashes
from backtrack.queens.readers.drawing import Squares

Meanings = dict[str, str]  # symbol: role

ROLES = {"queen": "a queen", "blocked": "a blocked square", "empty": "an empty square"}
LEGEND = {
    "queen": "queen",
    "blocked": "block(?:ed)?|forbidden|wall|obstacle|hole",
    "empty": "empty|free|open|blank",
}
UNFIXED = "unfixed"  # a queen to some people, a wall or the floor to others
CUSTOM = {"queen": "Qq♛♕👑1", "blocked": "xX×✗✘❌#█■⬛", "empty": " ._-0oO+·•□⬜–—", UNFIXED: "*@"}
BEYOND_DOUBT = " .Qq♛♕👑"


def meanings_of(symbols_by_role: Mapping[str, str]) -> Meanings:
    return {symbol: role for role, symbols in symbols_by_role.items() for symbol in symbols}


def weigh(drawn: Squares, size: int, chosen: Meanings) -> tuple[Meanings, Choices]:
    """The role of each symbol that is used, and the other readings worth offering."""
    known = meanings_of(CUSTOM) | chosen
    meanings = {symbol: known[symbol] for symbol in drawn}
    choices: dict[str, dict[str, object]] = {}
    for symbol in meanings:
        if symbol in chosen or symbol in BEYOND_DOUBT:
            continue
        likeliest, others = _roles(drawn, size, meanings, symbol)
        offered = {
            f"{symbol} is {ROLES[role]}": _options(chosen | {symbol: role}) for role in others
        }
        if likeliest is None:
            if meanings.keys() == {"0", "1"}:  # it may be a mask of the squares that are allowed
                offered["0 is a blocked square"] = {"blocked": "0", "empty": "1"}
            could_be = listed((ROLES[role] for role in others), "or")
            raise AmbiguousError(f"On this board, {symbol} could be {could_be}.", offered)
        meanings[symbol] = likeliest
        choices |= offered
    return meanings, choices


def _roles(
    drawn: Squares, size: int, meanings: Meanings, symbol: str
) -> tuple[str | None, list[str]]:
    """A symbol's role, or None if more than one stands, and the others that it might have."""
    role, squares = meanings[symbol], drawn[symbol]
    beside = {meanings[other] for other in meanings if other != symbol}
    floor = [
        at
        for other in drawn
        if other != symbol and meanings[other] == "empty"
        for at in drawn[other]
    ]
    like_queens = "queen" not in beside and len(squares) <= size and not any(clashes(squares))
    like_floor = "queen" in beside and not floor
    is_solution = like_queens and len(squares) == size > 1
    if role == "queen":  # the digit 1
        doubtful = len(squares) > size or "queen" in beside
        return (None, ["queen", "blocked"]) if doubtful else (role, [])
    if role == "empty" and ((len(squares) > len(floor) and "." not in drawn) or not floor):
        return role, []
    if symbol not in "xX" and (like_floor or _is_shading(squares, floor, size)):
        return "empty", ["blocked"]
    if role != "blocked":  # a mark with no meaning of its own
        return ("queen", ["blocked"]) if is_solution else (None, list(ROLES))
    if is_solution:
        return None, ["queen", "blocked"]
    if beside == {"queen"} and symbol != "x":  # nobody blocks every square that has no queen
        return "empty", ["blocked"]
    return role, ["queen"] if like_queens else ["empty"] if like_floor else []


def _is_shading(squares: list[Square], floor: list[Square], size: int) -> bool:
    """Whether they fill the squares of one colour, but for those with another mark."""
    colours = {sum(square) % 2 for square in squares}
    return size > 3 and len(colours) == 1 and colours.isdisjoint(sum(at) % 2 for at in floor)


def _options(chosen: Meanings) -> dict[str, object]:
    """The options of `read` that fix these meanings."""
    return {
        role: "".join(symbol for symbol in chosen if chosen[symbol] == role)
        for role in chosen.values()
    }
