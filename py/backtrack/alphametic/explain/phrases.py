"""The words in which a deduction is explained."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product

from backtrack.alphametic.columns import Sum, column_name
from backtrack.alphametic.explain.facts import (
    Fact,
    Knowledge,
    Options,
    Variable,
    Ways,
    column_fact,
    ways,
    with_any_digit,
)
from backtrack.alphametic.explain.faults import LeadingZero, broken_rule
from backtrack.alphametic.syntax.grammar import Symbol, is_blank, named, spelled
from backtrack.core.wording import listed, sentence, shortened

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve"


def either(values: Sequence[int]) -> str:
    """
    >>> either([2, 3]), either([2, 3, 4, 5])
    ('2 or 3', 'from 2 to 5')
    """
    if len(values) > 3 and values[-1] - values[0] == len(values) - 1:
        return f"from {values[0]} to {values[-1]}"
    return listed(values, "or")


def claim(variable: Variable, values: Sequence[int], knowledge: Knowledge) -> str:
    if isinstance(variable, int):
        verb = "borrows" if knowledge.borrows else "carries"
        return f"{column_name(variable - 1, knowledge.puzzle.base)} {verb} {_amount(values)}"
    return f"{variable} = {values[0]}" if len(values) == 1 else f"{variable} is {either(values)}"


def claims(learned: Options, knowledge: Knowledge) -> list[str]:
    """A clause for each variable, or for letters that have the same few digits left."""
    groups: dict[object, list[Variable]] = {}
    for variable, values in learned.items():
        is_shared = isinstance(variable, str) and len(values) > 1
        groups.setdefault(values if is_shared else variable, []).append(variable)
    return [
        f"{listed([first, *rest])} are each {either(learned[first])}"
        if rest
        else claim(first, learned[first], knowledge)
        for first, *rest in groups.values()
    ]


def column_names(places: Iterable[int], knowledge: Knowledge) -> str:
    return listed(column_name(place, knowledge.puzzle.base) for place in places)


def findings(places: Sequence[int], learned: Options, knowledge: Knowledge) -> str:
    """What one or two columns show, in a clause that names each of them once."""
    carries = {v: values for v, values in sorted(learned.items(), key=str) if isinstance(v, int)}
    place = max(places, key=lambda p: (p + 1 in carries, p in carries))
    into, out = (
        ("lends {}", "borrows {}") if knowledge.borrows else ("needs {} carried in", "carries {}")
    )
    said = [(into if v == place else out).format(_amount(values)) for v, values in carries.items()]
    if letters := claims({v: left for v, left in learned.items() if v not in carries}, knowledge):
        said.append(f"shows that {listed(letters)}")
    others = [other for other in places if other != place]
    lead = f"taken with {column_names(others, knowledge)}, " if others else ""
    return f"{lead}{column_names([place], knowledge)} {listed(said)}"


def _amount(carried: Sequence[int]) -> str:
    return "nothing" if list(carried) == [0] else either(carried)


def size_reason(addition: Sum, bound: int, knowledge: Knowledge) -> str:
    """Why the first digit of a result that is longer than its addends must be small."""
    puzzle, lengths = knowledge.puzzle, {len(word) for word in addition.addends}
    many, length = _in_words(len(addition.addends)), _in_words(max(lengths))
    numbers = f"{many} {length}-digit numbers" if len(lengths) == 1 else f"these {many} numbers"
    limit = f"{bound:,}" if puzzle.base == 10 else f"{bound:,} (in base 10)"
    first = addition.result[0]
    digits = range(-(-bound // puzzle.base ** (len(addition.result) - 1)))
    gone = [digit for digit in digits if digit not in knowledge.options[first]]
    lead = ""
    if knowledge.borrows:
        back = " + ".join(map(named, addition.addends))
        lead = f"Add back what was taken away: {shortened(back)} = {named(addition.result)}. "
    return lead + sentence(
        ", and ".join(
            [f"{numbers} add up to less than {limit}", *_ruled_out(knowledge, str(first), gone)]
        )
    )


def statement(knowledge: Knowledge, fact: Fact) -> str:
    """What the one or two columns of a fact say, with the digits that are known."""
    if len(fact.places) == 2:
        return _together(knowledge, fact)
    column = knowledge.columns[fact.places[0]]
    said = _column(knowledge, column.place)
    if knowledge.borrows and column.addends[1:]:
        back = "" if _is_taken_away(knowledge, fact) else f". Adding back, {said}"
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
    return (
        f"{'adding back what was taken away, ' * knowledge.borrows}{said}. "
        f"{'Add the two together' if is_sum else 'Take one from the other'}: "
        f"{listed(gone)} {'cancel' if gone[1:] else 'cancels'} out"
        + f", leaving {equation(knowledge, fact)}"
        * bool(fact.letters)
    )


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
        terms += [str(abs(fact.constant))] * (fact.constant * sign > 0)
        sides.append((bool(weights) and is_named(*weights[0]), " + ".join(terms) or "0"))
    return " = ".join(text for _, text in sorted(sides, key=lambda side: not side[0]))


def letter_reason(knowledge: Knowledge, fact: Fact, letter: str, found: Ways) -> str | None:
    """Why a letter can only be what it is in the ways that were found, if that is quick to say."""
    allowed = _by_arithmetic(knowledge, fact, fact.letters, letter)
    is_even = allowed == tuple(range(0, knowledge.puzzle.base, 2)) and len(allowed) > 3
    if is_even and set(found.options[letter]) == set(allowed) & set(knowledge.options[letter]):
        return f"So {letter} must be even.{recalled(knowledge, [letter])}"
    lead = _total(knowledge, fact, letter, allowed) or "so"
    if not 0 < len(allowed) <= 3:
        allowed = _by_arithmetic(knowledge, fact, [letter], letter)
        others = [v for v in fact.letters if v != letter]
        if not 0 < len(allowed) <= 3 or (found.few and not _narrow(knowledge, others)):
            return None
        lead = granted_for(knowledge, others)
    gone = [digit for digit in allowed if digit not in found.options[letter]]
    tempting = [digit for digit in gone if digit in knowledge.options[letter]]
    if tempting and found.few and len(fact.letters) > 2 and len(fact.places) == 1:
        return None
    text = f"{lead} {letter} {'can only be' if allowed[1:] else 'must be'} {either(allowed)}"
    if ruled_out := _ruled_out(knowledge, letter, [d for d in gone if d not in tempting]):
        text += f", but {listed(ruled_out)}"
    cases = [f"if it were {d}, {obstacle(knowledge, fact, {letter: (d,)})}" for d in tempting]
    return " ".join(map(sentence, [text, *cases]))


def ways_reason(knowledge: Knowledge, fact: Fact, found: Ways) -> str:
    granted = granted_for(knowledge, fact.letters)
    if found.few and len(fact.places) == 1:
        sums = {sum_[0]: sum_[1] for sum_ in (_way(knowledge, fact, way) for way in found.few)}
        fits = "fits" if len(sums) == 1 else "fit"
        return sentence(f"{granted} only {listed(sums.values())} {fits}")
    return sentence(f"{granted} try each in turn: no other fits")


def carry_reason(knowledge: Knowledge, fact: Fact, carry: int, found: Ways) -> str:
    left = found.options[carry]
    if not fact.letters and len(fact.places) == 2:
        return f"What is left is true only if {claim(carry, left, knowledge)}."
    gone = [value for value in knowledge.options[carry] if value not in left]
    if len(gone) > 2 and found.few:
        return ways_reason(knowledge, fact, found)
    why = obstacle(knowledge, fact, {carry: tuple(gone)})
    did = "borrowed" if knowledge.borrows else "carried"
    return f"If {column_names([carry - 1], knowledge)} {did} {_amount(gone)}, {why}."


def obstacle(knowledge: Knowledge, fact: Fact, supposed: Options) -> str:
    """What would have to be, if a fact were true that cannot be."""
    options = {**with_any_digit(knowledge, fact.letters), **supposed}
    if loose := ways(fact, options, distinct=False):
        if not loose.number:
            return _mismatch(knowledge, fact, options)
        if loose.twins and not knowledge.puzzle.shared_digits:
            return f"{listed(loose.twins)} would have to be the same digit"
        for letter in sorted(fact.letters, key=lambda x: len(loose.options[x]) > 3):
            needed = loose.options[letter]
            if len(needed) <= 5 and set(needed).isdisjoint(knowledge.options[letter]):
                buts = _ruled_out(knowledge, letter, needed)
                but = "none of those is free" if buts[3:] else listed(buts)
                return f"{letter} would have to be {either(needed)}, but {but}"
    others = [letter for letter in fact.letters if letter not in supposed]
    facts = _facts(knowledge, others)
    return f"nothing would fit, as {facts}" if facts else "no digits that are free would fit"


def _mismatch(knowledge: Knowledge, fact: Fact, options: Options) -> str:
    """Why a fact fails whatever digits its letters have."""
    free = [letter for letter in fact.letters if len(options[letter]) > 1]
    if not free:
        return _wrong_total(knowledge, fact, options)
    if out_of_reach := _out_of_reach(knowledge, fact, options):
        return out_of_reach
    rest = [[w * value for value in options[v]] for v, w in fact.weights.items() if v not in free]
    targets = {-fact.constant - sum(values) for values in product(*rest)}
    weights = {letter: fact.weights[letter] for letter in free}
    if max(weights.values()) < 0 or (min(weights.values()) < 0 and max(targets) < 0):
        weights, targets = {v: -w for v, w in weights.items()}, {-total for total in targets}
    added = [v if w == 1 else f"{w} × {v}" for v, w in weights.items() if w > 0]
    taken = [v if w == -1 else f"{-w} × {v}" for v, w in weights.items() if w < 0]
    must = f"{' − '.join([' + '.join(added), *taken])} would have to be"
    if not taken and not (targets := {total for total in targets if total >= 0}):
        return f"{must} less than 0"
    must += f" {either(sorted(targets))}"
    most = (knowledge.puzzle.base - 1) * sum(w for w in weights.values() if w > 0)
    if min(targets) > most:
        return f"{must}, but it is at most {most}"
    if all(w % 2 == 0 for w in weights.values()) and all(total % 2 for total in targets):
        return f"{must}, but it is always even"
    return f"{must}, and no digits make that"


def _out_of_reach(knowledge: Knowledge, fact: Fact, options: Options) -> str:
    """The same, where a column's total is plainly too small or too large for what it carries."""
    place, base = fact.places[0], knowledge.puzzle.base
    column = knowledge.columns[place]
    cancels = column.result in column.addends and column.result in knowledge.open_letters
    if fact.places[1:] or cancels or not column.addends or _is_taken_away(knowledge, fact):
        return ""
    *addends, result = (
        options[s] if isinstance(s, str) else (s,) for s in (*column.addends, column.result)
    )
    least, most = (base * options[place + 1][end] + result[end] for end in (0, -1))
    is_short = sum(each[-1] for each in addends) + options[place][-1] < least
    end = -1 if is_short else 0
    total = sum(each[end] for each in addends) + (carry := options[place][end])
    if not (column.result in fact.letters if is_short else total > most):
        return ""
    terms = [
        str(s if each[1:] else each[0]) for s, each in zip(column.addends, addends, strict=True)
    ]
    terms += [str(carry)] * bool(carry)
    bound = f"{least} or more" if is_short else f"{most} or less"
    verb = "is only" if is_short else "is already"
    if any(each[1:] for each in addends):
        verb = "is at most" if is_short else "is at least"
    made = shortened(" + ".join(terms)) if terms != [str(total)] else "it"
    return (
        f"the total would have to be {least if least == most else bound}, but {made} {verb} {total}"
    )


def _is_taken_away(knowledge: Knowledge, fact: Fact) -> bool:
    """Whether a column of a subtraction lacks only its answer, so that nothing is added back."""
    addends = knowledge.columns[fact.places[0]].addends
    return knowledge.borrows and len(addends) > 1 and fact.weights == {addends[-1]: 1}


def _wrong_total(knowledge: Knowledge, fact: Fact, options: Options) -> str:
    """The same, where no letter is left to choose."""
    if len(fact.places) == 2:
        return "what is left would not be equal"
    column = knowledge.columns[fact.places[0]]
    addends = list(column.addends)
    if cancels := column.result in addends and column.result in knowledge.open_letters:
        addends.remove(column.result)
    total = sum(options[s][0] if isinstance(s, str) else s for s in addends)
    totals = either([total + carry for carry in options[column.place]])
    if not cancels:
        return f"the total would be {totals} instead"
    tens = [carry * knowledge.puzzle.base for carry in options[column.place + 1]]
    return f"the rest would make {totals} instead of {either(tens)}"


def _in_words(number: int) -> str:
    words = _NUMBERS.split()
    return words[number] if number < len(words) else str(number)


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
    return f"{left} = {result}" + f" + {tens}" * bool(tens)


def _taking_away(knowledge: Knowledge, place: int) -> str:
    """A column of a subtraction as the board has it."""
    column, known = knowledge.columns[place], knowledge.known
    top, *taken, left = (_shown(symbol, known) for symbol in (column.result, *column.addends))
    tens = known.get(place + 1, 0) * knowledge.puzzle.base
    lent = [_carry(knowledge, place)] * (known.get(place) != 0)
    said = shortened(" − ".join([top + f" + {tens}" * bool(tens), *taken, *lent]))
    return f"{said} leaves {left}" + ", borrowing if need be" * (place + 1 not in known)


def _carry(knowledge: Knowledge, place: int) -> str:
    """What comes into a column, as a term of its sum."""
    if place in knowledge.known:
        return f"{knowledge.known[place]} {'lent' if knowledge.borrows else 'carried'}"
    values = knowledge.options[place]
    return f"({either(values)} {'lent' if knowledge.borrows else 'carried'})"


def _shown(symbol: Symbol, known: Mapping[Variable, int]) -> str:
    return str(known.get(symbol, symbol) if isinstance(symbol, str) else symbol)


def _way(knowledge: Knowledge, fact: Fact, way: Mapping[Variable, int]) -> tuple[str, str]:
    """One way for a column to add up, with a key that ignores the order of its addends."""
    place, known = fact.places[0], {**knowledge.known, **way}
    terms = [_shown(symbol, known) for symbol in knowledge.columns[place].addends]
    terms += [str(known[place])] * bool(known[place])
    result = _shown(knowledge.columns[place].result, known)
    tens = known[place + 1] * knowledge.puzzle.base
    total = tens + int(result) if result.isdecimal() else result + f" + {tens}" * bool(tens)
    return str(sorted(terms)), f"{shortened(' + '.join(terms)) or 0} = {total}"


def _by_arithmetic(
    knowledge: Knowledge, fact: Fact, freed: Iterable[str], letter: str
) -> tuple[int, ...]:
    """What a letter could be if any digit were free for the `freed` letters."""
    loose = ways(fact, with_any_digit(knowledge, freed), distinct=False)
    return loose.options[letter] if loose else ()


def _total(knowledge: Knowledge, fact: Fact, letter: str, allowed: tuple[int, ...]) -> str:
    """How large a column can be, where that is what limits its result."""
    place = fact.places[0]
    if len(fact.places) > 1 or fact.weights[letter] != -1 or len(fact.letters) < 2:
        return ""
    if not (carried := knowledge.known.get(place + 1)) or allowed[:1] != (0,):
        return ""
    return f"that is at most {carried * knowledge.puzzle.base + allowed[-1]}, so"


def _narrow(knowledge: Knowledge, letters: Iterable[str]) -> list[str]:
    """Those with so few digits left that it helps to list them."""
    most = min(5, knowledge.puzzle.base - 2)
    return [letter for letter in letters if 0 < len(knowledge.options[letter]) <= most]


def _noted(knowledge: Knowledge, letters: Iterable[str]) -> list[str]:
    """Those that have lost more digits than the rules and the filled letters take from them."""
    by_the_rules = knowledge.puzzle.candidates(knowledge.digits)
    return [x for x in letters if 0 < len(knowledge.options[x]) < len(by_the_rules[x])]


def _facts(knowledge: Knowledge, letters: Sequence[str]) -> str:
    """What a reason takes as known of these letters, so that it need not be remembered."""
    stated = {*_narrow(knowledge, letters), *_noted(knowledge, letters)}
    facts = claims({x: knowledge.options[x] for x in letters if x in stated}, knowledge)
    return listed(facts) if facts else ""


def granted_for(knowledge: Knowledge, letters: Sequence[str]) -> str:
    facts = _facts(knowledge, letters)
    return f"as {facts}," if facts else "with the digits that are free,"


def noted_facts(knowledge: Knowledge, letters: Sequence[str]) -> list[str]:
    return claims({x: knowledge.options[x] for x in _noted(knowledge, letters)}, knowledge)


def recalled(knowledge: Knowledge, letters: Sequence[str]) -> str:
    facts = noted_facts(knowledge, letters)
    return f" We know that {listed(facts)}." if facts else ""


def _ruled_out(knowledge: Knowledge, letter: str, digits: Iterable[int]) -> list[str]:
    known = knowledge.digits
    faults = [broken_rule(knowledge.puzzle, known, letter, digit) for digit in digits]
    if all(faults):
        return [  # "?7 cannot start with 0" would seem to be about the blank ?7
            "no number starts with 0"
            if isinstance(fault, LeadingZero) and "?" in spelled(fault.word)
            else str(fault)
            for fault in faults
        ]
    return [f"we know that {claim(letter, knowledge.options[letter], knowledge)}"]
