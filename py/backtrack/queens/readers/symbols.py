"""What the symbols of a drawn board mean, by custom and by where they stand."""

from collections.abc import Mapping

from backtrack.core.errors import AmbiguousError
from backtrack.core.wording import listed
from backtrack.queens.model import clashes
from backtrack.queens.readers.drawing import Drawing

Meanings = dict[str, str]  # symbol: role
Choices = dict[str, Mapping[str, object]]

ROLES = {"queen": "a queen", "blocked": "a blocked square", "empty": "an empty square"}
UNFIXED = "unfixed"  # a queen to some people, a wall or the floor to others
CUSTOM = {"queen": "Qq♛♕👑1", "blocked": "xX×✗✘❌#█■⬛", "empty": " ._-0oO+·•□⬜–—", UNFIXED: "*@"}
BEYOND_DOUBT = " .Qq♛♕👑"


def meanings_of(symbols_by_role: Mapping[str, str]) -> Meanings:
    return {symbol: role for role, symbols in symbols_by_role.items() for symbol in symbols}


def weigh(drawing: Drawing, chosen: Meanings) -> tuple[Meanings, Choices]:
    """The role of each symbol that is used, and the other readings worth offering."""
    known = meanings_of(CUSTOM) | chosen
    meanings = {symbol: known[symbol] for symbol in drawing.squares}
    choices: Choices = {}
    for symbol in meanings:
        if symbol in chosen or symbol in BEYOND_DOUBT:
            continue
        likeliest, others = _roles(drawing, meanings, symbol)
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


def _roles(drawing: Drawing, meanings: Meanings, symbol: str) -> tuple[str | None, list[str]]:
    """A symbol's likeliest role, or None if nothing tells, and the others that it might have."""
    role, squares, size = meanings[symbol], drawing.squares[symbol], drawing.size
    beside = {meanings[other] for other in meanings if other != symbol}
    like_queens = "queen" not in beside and len(squares) <= size and not any(clashes(squares))
    like_floor = "queen" in beside and "empty" not in beside
    if role == "queen":  # the digit 1
        doubtful = len(squares) > size or "queen" in beside
        return (None, ["queen", "blocked"]) if doubtful else (role, [])
    if role == UNFIXED:
        if like_floor or like_queens:
            return "empty" if like_floor else "queen", ["blocked"]
        return None, list(ROLES)
    if role == "empty":
        return role, ["queen" if like_queens else "blocked"] if "." in meanings else []
    if like_queens and len(squares) == size > 1 and symbol != "x":
        return None, ["queen", "blocked"]
    if beside == {"queen"} and symbol != "x":  # nobody blocks every square that has no queen
        return "empty", ["blocked"]
    if symbol not in "xX" and _is_shading(drawing, meanings, symbol):
        return "empty", ["blocked"]
    return role, ["queen"] * like_queens + ["empty"] * like_floor


def _is_shading(drawing: Drawing, meanings: Meanings, symbol: str) -> bool:
    """Whether a symbol fills the squares of one colour, but for those with another mark."""
    colours = {sum(square) % 2 for square in drawing.squares[symbol]}
    floor = [drawing.squares[other] for other, role in meanings.items() if role == "empty"]
    floor_colours = {sum(square) % 2 for squares in floor for square in squares}
    return drawing.size > 3 and len(colours) == 1 and colours.isdisjoint(floor_colours)


def _options(chosen: Meanings) -> dict[str, object]:
    """The options of `read` that fix these meanings."""
    return {
        role: "".join(symbol for symbol in chosen if chosen[symbol] == role)
        for role in chosen.values()
    }
