"""The words in which a step in a skeleton is explained."""

from collections.abc import Sequence

from backtrack.alphametic.arithmetic.exact import number
from backtrack.alphametic.explain.facts import FEW_WAYS, Knowledge
from backtrack.alphametic.explain.phrases import (
    either,
    granted_for,
    noted_facts,
    recalled,
)
from backtrack.alphametic.skeletons.form import Claim, Sort
from backtrack.alphametic.skeletons.pieces import Misfit, Piece, plan_for, solved_for
from backtrack.alphametic.skeletons.working import is_known
from backtrack.alphametic.syntax.grammar import Digits, named, numeral, unknowns_in
from backtrack.core.wording import counted, listed, sentence

# A row's product or difference needs none: its sign says it all, and most steps are of these.
_LEADS = {
    Sort.NO_ROW: "a digit with no row of its own is 0",
    Sort.PADDING: "a place that only fills up a row is 0",
    Sort.WHOLE: "take the whole product",
    Sort.DOWN: "a digit stays the same when it is brought down",
    Sort.ADDED: "add up the rows",
    Sort.SMALLER: "what is left over is less than the divisor",
}
_ASIDES = {Sort.NO_ROW: " (no row)", Sort.PADDING: " (a filler)", Sort.DOWN: " (brought down)"}
_OUTCOMES = {
    Sort.PRODUCT: "the product",
    Sort.WHOLE: "that",
    Sort.DIFFERENCE: "the difference",
    Sort.ADDED: "the total",
    Sort.SMALLER: "what is left",
}


def quoted(knowledge: Knowledge, claim: Claim) -> str:
    return _written(claim, knowledge.digits)


def source(knowledge: Knowledge, claim: Claim) -> str:
    return quoted(knowledge, claim) + _ASIDES.get(claim.sort, "")


def statement(knowledge: Knowledge, claim: Claim) -> str:
    skeleton, lead = knowledge.puzzle.skeleton, _LEADS.get(claim.sort)
    if claim.sort is Sort.WHOLE and skeleton and skeleton.is_division:
        lead = "multiply back to the dividend"
    return f"{lead}: {quoted(knowledge, claim)}" if lead else quoted(knowledge, claim)


def failing(knowledge: Knowledge, claim: Claim, clause: str) -> str:
    return f"{quoted(knowledge, claim)} fails: {clause}"


def fillings_reason(
    knowledge: Knowledge, piece: Piece, ways: Sequence[Digits], is_trial: bool
) -> str:
    claim, said = piece.claim, [statement(knowledge, piece.whole)]
    if piece.ending:
        said.append(_ending(knowledge, piece))
    if len(claim.operands) < 2:
        unknowns = _open(knowledge, claim)
        return sentence(said[0]) + (recalled(knowledge, unknowns) if len(unknowns) > 1 else "")
    if worked := _worked_out(knowledge, piece):
        if is_known(claim.operands, knowledge.digits):
            said[-1] += f", and {worked}"
        else:
            said.append(f"work backwards: {worked}")
    elif len(ways) <= FEW_WAYS:
        fit = [*dict.fromkeys(_evaluated(claim, way, knowledge.puzzle.base) for way in ways)]
        verb = "fits" if len(fit) == 1 else "fit"
        said.append(f"{_granted(knowledge, claim)}only {listed(fit)} {verb}")
    else:
        said.append(f"{_granted(knowledge, claim)}try each digit in turn: no other fits")
    if is_trial:
        said.insert(0, f"this takes trial, of {_trials(knowledge, piece)}")
    return " ".join(map(sentence, said))


def no_filling(knowledge: Knowledge, piece: Piece, is_trial: bool) -> str:
    claim = piece.claim
    why = f"{_granted(knowledge, claim)}nothing fits"
    if len(claim.operands) < 2:
        why = _LEADS[claim.sort] + (f", and {why}" if _open(knowledge, claim) else "")
    elif worked := _worked_out(knowledge, piece):
        why = worked
        if not is_known(claim.words, knowledge.digits):
            why += f", and {_granted(knowledge, claim)}that does not fit"
    elif piece.ending:
        why = f"{_ending(knowledge, piece)}, and {why}"
    if is_trial:
        why += f" in {_trials(knowledge, piece)}"
    return failing(knowledge, piece.whole, why)


def limit_reason(
    knowledge: Knowledge, claim: Claim, unknown: str, gone: tuple[int, ...], why: Misfit
) -> str:
    run = either(gone)
    if len(gone) > 2:
        is_low = gone[0] == knowledge.options[unknown][0]
        run = f"{gone[-1]} or less" if is_low else f"{gone[0]} or more"
    supposed = f"if {unknown} were {run}, {_sizes(knowledge, claim, why, 'would be')}"
    facts = [*noted_facts(knowledge, [unknown]), *_bounds(knowledge, claim, why, but=unknown)]
    known = [f"we know that {listed(facts)}"] if facts else []
    return " ".join(map(sentence, [statement(knowledge, claim), *known, supposed]))


def wrong_size(knowledge: Knowledge, claim: Claim, why: Misfit) -> str:
    facts = _bounds(knowledge, claim, why)
    lead = f"as {listed(facts)}, " if facts else ""
    return failing(knowledge, claim, lead + _sizes(knowledge, claim, why, "is"))


def _bounds(knowledge: Knowledge, claim: Claim, why: Misfit, but: str = "") -> list[str]:
    """The least and greatest digits that a misfit uses, unless the rules alone give them."""
    by_the_rules, facts = knowledge.puzzle.candidates(knowledge.digits), []
    for at, word in enumerate(claim.words):
        is_against = at == len(claim.operands) or (at == 1 and claim.sort is Sort.DIFFERENCE)
        end, bound = (0, "at least") if why.is_too_large != is_against else (-1, "at most")
        for unknown in unknowns_in([word]):
            if (
                unknown != but
                and (digit := knowledge.options[unknown][end]) != by_the_rules[unknown][end]
            ):
                facts.append(f"{unknown} is {bound} {digit}")
    return [*dict.fromkeys(facts)]


def _sizes(knowledge: Knowledge, claim: Claim, why: Misfit, verb: str) -> str:
    base, digits, length = knowledge.puzzle.base, knowledge.digits, len(claim.result)
    near, far = ("at least", "at most") if why.is_too_large else ("at most", "at least")
    near, far = "" if is_known(claim.operands, digits) else f"{near} ", f"{far} "
    result, limit = named(claim.result, digits), numeral(why.result, base)
    but = f"but {result} {verb} {far}{limit}"
    if claim.sort is Sort.SMALLER:
        but = f"but the divisor {verb} {far if result != limit else ''}{limit}"
    elif why.is_too_large and claim.value(why.operands) >= base**length:
        but = f"which is too long for {counted(length, 'digit')}"
    elif length > 1 and 0 <= claim.value(why.operands) < base ** (length - 1) <= why.result:
        but = f"which is too short for {length} digits"
    elif result == limit:
        but = f"which is {'more' if why.is_too_large else 'less'} than {limit}"
    return f"{_OUTCOMES[claim.sort]} {verb} {near}{_calculation(claim, why.operands, base)}, {but}"


def _worked_out(knowledge: Knowledge, piece: Piece) -> str:
    """The one calculation that a piece takes, if all its words but one are filled in."""
    claim, digits, base = piece.claim, knowledge.digits, knowledge.puzzle.base
    if is_known(claim.operands, digits):
        return _evaluated(claim, digits, base)
    gaps = [at for at, word in enumerate(claim.words) if not is_known((word,), digits)]
    if piece.ending or gaps[1:] or gaps[0] != plan_for(piece, piece.left(knowledge.options)).sought:
        return ""
    at, numbers = gaps[0], [number(word, digits, base) for word in claim.words]
    if (value := solved_for(claim, at, numbers)) is None:
        return ""
    *others, result = (numeral(each, base) for each in numbers[:at] + numbers[at + 1 :])
    if claim.sort is Sort.DIFFERENCE:
        undone = f"{others[0]} − {result}" if at else f"{result} + {others[0]}"
    elif claim.sort is Sort.ADDED:
        undone = " − ".join([result, *others])
    elif at == 2:
        undone = f"{result} − {others[0]} × {others[1]}"
    else:
        undone = (f"({result} − {others[1]})" if others[1:] else result) + f" ÷ {others[0]}"
    return f"{undone} = {numeral(value, base)}"


def _ending(knowledge: Knowledge, piece: Piece) -> str:
    places = "digits" if piece.ending == 1 else f"{piece.ending} digits"
    return f"in the last {places}, {_written(piece.claim, knowledge.digits, 'ends in')}"


def _trials(knowledge: Knowledge, piece: Piece) -> str:
    return f"up to {plan_for(piece, piece.left(knowledge.options)).trials} cases"


def _open(knowledge: Knowledge, claim: Claim) -> list[str]:
    return [unknown for unknown in unknowns_in(claim.words) if unknown not in knowledge.known]


def _granted(knowledge: Knowledge, claim: Claim) -> str:
    unknowns, puzzle = _open(knowledge, claim), knowledge.puzzle
    is_limited = puzzle.digit_set or not puzzle.distinct.isdisjoint(unknowns)
    if is_limited or noted_facts(knowledge, unknowns):
        return f"{granted_for(knowledge, unknowns)} "
    return ""


def _evaluated(claim: Claim, digits: Digits, base: int) -> str:
    return _calculation(claim, [number(word, digits, base) for word in claim.operands], base)


def _calculation(claim: Claim, operands: Sequence[int], base: int) -> str:
    left = _joined(claim, [numeral(operand, base) for operand in operands])
    return f"{left} = {numeral(claim.value(operands), base)}" if operands[1:] else left


def _written(claim: Claim, digits: Digits, relation: str = "=") -> str:
    *operands, result = (named(word, digits) for word in claim.words)
    if not operands:
        return f"{result} = 0"
    return f"{_joined(claim, operands)} {'<' if claim.sort is Sort.SMALLER else relation} {result}"


def _joined(claim: Claim, operands: Sequence[str]) -> str:
    signs = [{"*": "×", "-": "−"}.get(s, s) for s in claim.equation[1:-2] if isinstance(s, str)]
    return operands[0] + "".join(f" {s} {x}" for s, x in zip(signs, operands[1:], strict=True))
