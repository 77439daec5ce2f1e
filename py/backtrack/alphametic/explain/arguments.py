"""The sentences of a deduction: what its columns say, and the reason that follows from them."""

from collections.abc import Mapping, Sequence

from backtrack.alphametic.columns import Sum
from backtrack.alphametic.explain.facts import Fact, Knowledge, Variable, Ways, column_fact
from backtrack.alphametic.explain.faults import LeadingZero
from backtrack.alphametic.explain.phrases import (
    amount,
    claim,
    column_names,
    either,
    granted_for,
    recalled,
    taken_as_known,
)
from backtrack.alphametic.explain.reasons import (
    Allowed,
    Barred,
    Even,
    NoFit,
    Obstacle,
    OutOfReach,
    SameDigit,
    Unmakeable,
    WrongTotal,
)
from backtrack.alphametic.syntax.grammar import Symbol, is_blank, named
from backtrack.core.wording import listed, sentence, shortened

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve"


# What the columns say


def statement(knowledge: Knowledge, fact: Fact) -> str:
    """What the one or two columns of a fact say, with the digits that are known."""
    if len(fact.places) == 2:
        return _together(knowledge, fact)
    column = knowledge.columns[fact.places[0]]
    said = _column(knowledge, column.place)
    if knowledge.borrows and column.addends[1:]:
        back = "" if knowledge.is_taken_away(fact) else f". Adding back, {said}"
        said = _taking_away(knowledge, column.place) + back
    elif knowledge.borrows:
        said = f"adding back what was taken away, {said}"
    if column.result not in fact.weights and column.result in knowledge.open_letters:
        said += f", where the {column.result} on each side cancels out"
    return f"in {column_names(fact.places, knowledge)}, {said}"


def _together(knowledge: Knowledge, fact: Fact) -> str:
    one, other = (column_fact(knowledge, knowledge.columns[place]) for place in fact.places)
    gone = [letter for letter in one.letters if letter not in fact.weights]
    is_sum = one.weights[gone[0]] != other.weights[gone[0]]
    said = ", and ".join(
        f"in {column_names([place], knowledge)}, {_column(knowledge, place, as_equation=True)}"
        for place in fact.places
    )
    if knowledge.borrows:
        said = f"adding back what was taken away, {said}"
    how = "Add the two together" if is_sum else "Take one from the other"
    leaving = f", leaving {equation(knowledge, fact)}" if fact.letters else ""
    return f"{said}. {how}: {listed(gone)} {'cancel' if gone[1:] else 'cancels'} out{leaving}"


def equation(knowledge: Knowledge, fact: Fact) -> str:
    def term(variable: Variable, weight: int) -> str:
        if isinstance(variable, str):
            return variable if weight == 1 else f"{weight} × {variable}"
        amounts = [weight * carry for carry in knowledge.options[variable]]
        return _carry(knowledge, variable) if weight == 1 else f"({listed(amounts, 'or')})"

    def is_named(variable: Variable, weight: int) -> bool:
        return not is_blank(variable) if isinstance(variable, str) else weight == 1

    sides = []
    for sign in 1, -1:
        weights = [(v, weight * sign) for v, weight in fact.weights.items() if weight * sign > 0]
        terms = [term(*each) for each in weights]
        if fact.constant * sign > 0:
            terms.append(str(abs(fact.constant)))
        sides.append((bool(weights) and is_named(*weights[0]), " + ".join(terms) or "0"))
    return " = ".join(text for _, text in sorted(sides, key=lambda side: not side[0]))


def _column(knowledge: Knowledge, place: int, as_equation: bool = False) -> str:
    column, known, base = knowledge.columns[place], knowledge.known, knowledge.puzzle.base
    terms = [_shown(symbol, known) for symbol in column.addends]
    if known.get(place) != 0:
        terms.append(_carry(knowledge, place))
    left, result = shortened(" + ".join(terms)) or "0", _shown(column.result, known)
    if place + 1 not in known:
        amounts = listed((carry * base for carry in knowledge.options[place + 1]), "or")
        return f"{left} = {result} + ({amounts})" if as_equation else f"{left} ends in {result}"
    tens = known[place + 1] * base
    if result.isdecimal():
        return f"{left} must make {tens + int(result)}"
    return f"{left} = {_plus(result, tens)}"


def _taking_away(knowledge: Knowledge, place: int) -> str:
    """A column of a subtraction as the board has it."""
    column, known = knowledge.columns[place], knowledge.known
    top, *taken, left = (_shown(symbol, known) for symbol in (column.result, *column.addends))
    tens = known.get(place + 1, 0) * knowledge.puzzle.base
    lent = [] if known.get(place) == 0 else [_carry(knowledge, place)]
    said = shortened(" − ".join([_plus(top, tens), *taken, *lent]))
    return f"{said} leaves {left}" + ("" if place + 1 in known else ", borrowing if need be")


def _plus(digit: str, tens: int) -> str:
    return f"{digit} + {tens}" if tens else digit


def _carry(knowledge: Knowledge, place: int) -> str:
    """What comes into a column, as a term of its sum."""
    if place in knowledge.known:
        return f"{knowledge.known[place]} {'lent' if knowledge.borrows else 'carried'}"
    values = knowledge.options[place]
    return f"({either(values)} {'lent' if knowledge.borrows else 'carried'})"


def _shown(symbol: Symbol, known: Mapping[Variable, int]) -> str:
    return str(known.get(symbol, symbol) if isinstance(symbol, str) else symbol)


# What follows


def size_reason(addition: Sum, bound: int, gone: Barred, knowledge: Knowledge) -> str:
    """Why the first digit of a result that is longer than its addends must be small."""
    puzzle, lengths = knowledge.puzzle, {len(word) for word in addition.addends}
    many, length = _in_words(len(addition.addends)), _in_words(max(lengths))
    numbers = f"{many} {length}-digit numbers" if len(lengths) == 1 else f"these {many} numbers"
    limit = f"{bound:,}" if puzzle.base == 10 else f"{bound:,} (in base 10)"
    lead = ""
    if knowledge.borrows:
        back = " + ".join(map(named, addition.addends))
        lead = f"Add back what was taken away: {shortened(back)} = {named(addition.result)}. "
    clauses = [f"{numbers} add up to less than {limit}", *_ruled_out(knowledge, gone)]
    return lead + sentence(", and ".join(clauses))


def _in_words(number: int) -> str:
    words = _NUMBERS.split()
    return words[number] if number < len(words) else str(number)


def ways_reason(knowledge: Knowledge, fact: Fact, found: Ways) -> str:
    granted = granted_for(knowledge, fact.letters)
    if found.few and len(fact.places) == 1:
        sums = {sum_[0]: sum_[1] for sum_ in (_way(knowledge, fact, way) for way in found.few)}
        fits = "fits" if len(sums) == 1 else "fit"
        return sentence(f"{granted} only {listed(sums.values())} {fits}")
    return sentence(f"{granted} try each in turn: no other fits")


def _way(knowledge: Knowledge, fact: Fact, way: Mapping[Variable, int]) -> tuple[str, str]:
    """One way for a column to add up, with a key that ignores the order of its addends."""
    place, known = fact.places[0], {**knowledge.known, **way}
    terms = [_shown(symbol, known) for symbol in knowledge.columns[place].addends]
    if known[place]:
        terms.append(str(known[place]))
    result = _shown(knowledge.columns[place].result, known)
    tens = known[place + 1] * knowledge.puzzle.base
    total = tens + int(result) if result.isdecimal() else _plus(result, tens)
    return str(sorted(terms)), f"{shortened(' + '.join(terms)) or 0} = {total}"


def letter_reason(knowledge: Knowledge, why: Even | Allowed) -> str:
    if isinstance(why, Even):
        return f"So {why.letter} must be even.{recalled(knowledge, [why.letter])}"
    lead = "so" if why.most is None else f"that is at most {why.most}, so"
    if why.granted is not None:
        lead = granted_for(knowledge, why.granted)
    verb = "can only be" if why.digits[1:] else "must be"
    text = f"{lead} {why.letter} {verb} {either(why.digits)}"
    if ruled_out := _ruled_out(knowledge, why.barred):
        text += f", but {listed(ruled_out)}"
    cases = [f"if it were {d}, {_clause(knowledge, fails)}" for d, fails in why.cases.items()]
    return " ".join(map(sentence, [text, *cases]))


def carry_reason(knowledge: Knowledge, carry: int, gone: Sequence[int], why: Obstacle) -> str:
    column, did = (
        column_names([carry - 1], knowledge),
        "borrowed" if knowledge.borrows else "carried",
    )
    return f"If {column} {did} {amount(gone)}, {_clause(knowledge, why)}."


def dead_end(knowledge: Knowledge, fact: Fact, why: Obstacle) -> str:
    link = "so" if fact.letters else "and"
    return f"{statement(knowledge, fact)}, {link} {_clause(knowledge, why)}"


def _clause(knowledge: Knowledge, why: Obstacle) -> str:
    match why:
        case Barred(letter, digits):
            buts = _ruled_out(knowledge, why)
            but = "none of those is free" if buts[3:] else listed(buts)
            return f"{letter} would have to be {either(digits)}, but {but}"
        case SameDigit(letters):
            return f"{listed(letters)} would have to be the same digit"
        case NoFit(letters):
            facts = taken_as_known(knowledge, letters)
            return (
                f"nothing would fit, as {facts}" if facts else "no digits that are free would fit"
            )
        case WrongTotal():
            return _wrong_total(why)
        case OutOfReach():
            return _out_of_reach(why)
        case Unmakeable():
            return _unmakeable(why)


def _ruled_out(knowledge: Knowledge, why: Barred) -> list[str]:
    if why.digits and not why.faults:
        return [f"we know that {claim(why.letter, knowledge.options[why.letter], knowledge)}"]
    return [  # "?7 cannot start with 0" would seem to be about the blank ?7
        "no number starts with 0"
        if isinstance(fault, LeadingZero) and fault.has_blank
        else str(fault)
        for fault in why.faults
    ]


def _wrong_total(why: WrongTotal) -> str:
    if not why.totals:
        return "what is left would not be equal"
    if why.wanted:
        return f"the rest would make {either(why.totals)} instead of {either(why.wanted)}"
    return f"the total would be {either(why.totals)} instead"


def _out_of_reach(why: OutOfReach) -> str:
    terms, total, least, most = why
    is_free = any(isinstance(term, str) for term in terms)
    if total < least:
        bound, verb = f"{least} or more", "is at most" if is_free else "is only"
    else:
        bound, verb = f"{most} or less", "is at least" if is_free else "is already"
    made = "it" if terms == [total] else shortened(" + ".join(map(str, terms)))
    return (
        f"the total would have to be {least if least == most else bound}, but {made} {verb} {total}"
    )


def _unmakeable(why: Unmakeable) -> str:
    added = [v if w == 1 else f"{w} × {v}" for v, w in why.weights.items() if w > 0]
    taken = [v if w == -1 else f"{-w} × {v}" for v, w in why.weights.items() if w < 0]
    must = f"{' − '.join([' + '.join(added), *taken])} would have to be"
    if not why.totals:
        return f"{must} less than 0"
    must += f" {either(why.totals)}"
    if why.most is not None:
        return f"{must}, but it is at most {why.most}"
    return f"{must}, but it is always even" if why.is_odd else f"{must}, and no digits make that"
