"""The words in which a deduction is explained."""

from collections.abc import Iterable, Mapping, Sequence

from backtrack.alphametic.columns import Sum, column_name
from backtrack.alphametic.explain.facts import Fact, Knowledge, Options, Variable, Ways, ways
from backtrack.alphametic.explain.faults import broken_rule
from backtrack.alphametic.syntax.grammar import Symbol, is_blank
from backtrack.core.wording import listed, shortened

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve"


def capitalised(clause: str) -> str:
    return clause[0].upper() + clause[1:]


def sentence(clause: str) -> str:
    return capitalised(clause) + "."


def either(values: Sequence[int]) -> str:
    """
    >>> either([2, 3]), either([2, 3, 4, 5])
    ('2 or 3', 'from 2 to 5')
    """
    if len(values) > 3 and values[-1] - values[0] == len(values) - 1:
        return f"from {values[0]} to {values[-1]}"
    return listed(values, "or")


def claim(variable: Variable, values: Sequence[int], base: int) -> str:
    if isinstance(variable, int):
        amount = "nothing" if list(values) == [0] else either(values)
        return f"{column_name(variable - 1, base)} carries {amount}"
    return f"{variable} = {values[0]}" if len(values) == 1 else f"{variable} is {either(values)}"


def claims(learned: Options, base: int) -> list[str]:
    """A clause for each group of variables that have the same values left."""
    groups: dict[tuple[int, ...], list[Variable]] = {}
    for variable, values in learned.items():
        groups.setdefault(values, []).append(variable)
    return [
        f"{listed(group)} are {either(values)}" if group[1:] else claim(group[0], values, base)
        for values, group in groups.items()
    ]


def size_reason(addition: Sum, bound: int, knowledge: Knowledge) -> str:
    """Why the first digit of a result that is longer than its addends must be small."""
    puzzle, lengths = knowledge.puzzle, {len(word) for word in addition.addends}
    many, length = _in_words(len(addition.addends)), _in_words(max(lengths))
    numbers = f"{many} {length}-digit numbers" if len(lengths) == 1 else f"these {many} numbers"
    limit = f"{bound:,}" if puzzle.base == 10 else f"{bound:,} (in base 10)"
    first = addition.result[0]
    digits = range(-(-bound // puzzle.base ** (len(addition.result) - 1)))
    gone = [digit for digit in digits if digit not in knowledge.options[first]]
    return sentence(
        ", and ".join(
            [f"{numbers} add up to less than {limit}", *_ruled_out(knowledge, str(first), gone)]
        )
    )


def statement(knowledge: Knowledge, fact: Fact) -> str:
    """What the one or two columns of a fact say, with the digits that are known."""
    base = knowledge.puzzle.base
    said = [f"in {column_name(p, base)}, {_column(knowledge, p)}" for p in fact.places]
    if len(said) == 2:
        return f"{said[0]}, and {said[1]}. Together they give {equation(knowledge, fact)}"
    column = knowledge.columns[fact.places[0]]
    if column.result in column.addends and column.result in knowledge.open_letters:
        return f"{said[0]}, where {column.result} is on both sides"
    return said[0]


def equation(knowledge: Knowledge, fact: Fact) -> str:
    def term(variable: Variable, weight: int) -> str:
        if isinstance(variable, str):
            return variable if weight == 1 else f"{weight} × {variable}"
        amounts = [weight * carry for carry in knowledge.options[variable]]
        return "carry" if weight == 1 else f"({listed(amounts, 'or')})"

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
        return f"So {letter} must be even."
    lead = _total(knowledge, fact, letter, allowed) or "so"
    if not 0 < len(allowed) <= 3:
        allowed = _by_arithmetic(knowledge, fact, [letter], letter)
        given = _limits(knowledge, [v for v in fact.letters if v != letter], 5)
        lead = f"as {listed(given)}," if given else "with the digits that are left,"
        if not 0 < len(allowed) <= 3 or (found.few and not given):
            return None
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
    if found.few and len(fact.places) == 1:
        sums = {sum_[0]: sum_[1] for sum_ in (_way(knowledge, fact, way) for way in found.few)}
        fits = "fits" if len(sums) == 1 else "fit"
        return f"With the digits that are left, only {listed(sums.values())} {fits}."
    return "Try each of the digits that are left: no other fits."


def carry_reason(knowledge: Knowledge, fact: Fact, carry: int, found: Ways) -> str:
    gone = [value for value in knowledge.options[carry] if value not in found.options[carry]]
    if len(gone) > 2 and found.few:
        return ways_reason(knowledge, fact, found)
    why = obstacle(knowledge, fact, {carry: tuple(gone)})
    if carry == fact.places[0] + 1 and len(fact.places) == 1:
        if gone == [0]:
            return f"If it carried nothing, {why}."
        return f"For it to carry {either(gone)}, {why}."
    return f"Without a carry, {why}." if gone == [0] else f"With a carry of {either(gone)}, {why}."


def obstacle(knowledge: Knowledge, fact: Fact, supposed: Options) -> str:
    """What would have to be, if a fact were true that cannot be."""
    options = {**_with_any_digit(knowledge, fact.letters), **supposed}
    if loose := ways(fact, options, distinct=False):
        if not loose.number:
            return _mismatch(fact, options)
        if loose.twins and not knowledge.puzzle.shared_digits:
            return f"{listed(loose.twins)} would have to be the same digit"
        for letter in fact.letters:
            needed = loose.options[letter]
            if len(needed) <= 3 and set(needed).isdisjoint(knowledge.options[letter]):
                but = listed(_ruled_out(knowledge, letter, needed))
                return f"{letter} would have to be {either(needed)}, but {but}"
    given = _limits(knowledge, [letter for letter in fact.letters if letter not in supposed], 5)
    return "no digits that are left would fit" + (f", as {listed(given)}" if given else "")


def _mismatch(fact: Fact, options: Options) -> str:
    """Why a fact fails whatever digits its letters have."""
    terms = [[weight * value for value in options[v]] for v, weight in fact.weights.items()]
    if len(fact.places) == 1 and fact.constant + sum(map(max, terms)) < 0:
        return "the total would be too small"
    if len(fact.places) == 1 and fact.constant + sum(map(min, terms)) > 0:
        return "the total would be too large"
    parities = [{value % 2 for value in values} for values in terms]
    if all(len(parity) == 1 for parity in parities) and (fact.constant + sum(map(min, terms))) % 2:
        return "an odd number would have to be even"
    return "it could not come out right"


def _with_any_digit(knowledge: Knowledge, letters: Iterable[Variable]) -> Options:
    return {**knowledge.options, **dict.fromkeys(letters, tuple(range(knowledge.puzzle.base)))}


def _in_words(number: int) -> str:
    words = _NUMBERS.split()
    return words[number] if number < len(words) else str(number)


def _column(knowledge: Knowledge, place: int) -> str:
    column, known = knowledge.columns[place], knowledge.known
    terms = [_shown(symbol, known) for symbol in column.addends]
    if known.get(place) != 0:
        terms.append(f"{known[place]} carried" if place in known else "carry")
    left, result = shortened(" + ".join(terms)) or "0", _shown(column.result, known)
    if place + 1 not in known:
        return f"{left} ends in {result}"
    tens = known[place + 1] * knowledge.puzzle.base
    if result.isdecimal():
        return f"{left} must make {tens + int(result)}"
    return f"{left} = {result}" + f" + {tens}" * bool(tens)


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
    loose = ways(fact, _with_any_digit(knowledge, freed), distinct=False)
    return loose.options[letter] if loose else ()


def _total(knowledge: Knowledge, fact: Fact, letter: str, allowed: tuple[int, ...]) -> str:
    """How large a column can be, where that is what limits its result."""
    place = fact.places[0]
    if len(fact.places) > 1 or fact.weights[letter] != -1 or len(fact.letters) < 2:
        return ""
    if not (carried := knowledge.known.get(place + 1)) or allowed[:1] != (0,):
        return ""
    return f"that is at most {carried * knowledge.puzzle.base + allowed[-1]}, so"


def _limits(knowledge: Knowledge, letters: Iterable[str], most: int) -> list[str]:
    options, base = knowledge.options, knowledge.puzzle.base
    return [
        claim(x, options[x], base) for x in letters if 0 < len(options[x]) <= min(most, base - 2)
    ]


def _ruled_out(knowledge: Knowledge, letter: str, digits: Iterable[int]) -> list[str]:
    known = {v: digit for v, digit in knowledge.known.items() if isinstance(v, str)}
    faults = {digit: broken_rule(knowledge.puzzle, known, letter, digit) for digit in digits}
    clauses = [str(fault) for fault in faults.values() if fault]
    if earlier := [digit for digit, fault in faults.items() if not fault]:
        clauses.append(f"{listed(earlier)} {'were' if earlier[1:] else 'was'} ruled out before")
    return clauses
