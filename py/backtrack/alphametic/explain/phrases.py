"""Clauses that say what is known of letters and carries."""

from collections.abc import Iterable, Sequence

from backtrack.alphametic.columns import column_name
from backtrack.alphametic.explain.facts import Knowledge, Options, Variable
from backtrack.core.wording import listed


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
        return f"{column_name(variable - 1, knowledge.puzzle.base)} {verb} {amount(values)}"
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
    said = [(into if v == place else out).format(amount(values)) for v, values in carries.items()]
    if letters := claims({v: left for v, left in learned.items() if v not in carries}, knowledge):
        said.append(f"shows that {listed(letters)}")
    others = [other for other in places if other != place]
    lead = f"taken with {column_names(others, knowledge)}, " if others else ""
    return f"{lead}{column_names([place], knowledge)} {listed(said)}"


def amount(carried: Sequence[int]) -> str:
    return "nothing" if list(carried) == [0] else either(carried)


def _noted(knowledge: Knowledge, letters: Iterable[str]) -> list[str]:
    """Those that have lost more digits than the rules and the filled letters take from them."""
    by_the_rules = knowledge.puzzle.candidates(knowledge.digits)
    return [x for x in letters if 0 < len(knowledge.options[x]) < len(by_the_rules[x])]


def taken_as_known(knowledge: Knowledge, letters: Sequence[str]) -> str:
    """What a reason takes as known of these letters, so that it need not be remembered."""
    stated = {*knowledge.with_few_left(letters), *_noted(knowledge, letters)}
    facts = claims({x: knowledge.options[x] for x in letters if x in stated}, knowledge)
    return listed(facts) if facts else ""


def granted_for(knowledge: Knowledge, letters: Sequence[str]) -> str:
    facts = taken_as_known(knowledge, letters)
    return f"as {facts}," if facts else "with the digits that are free,"


def noted_facts(knowledge: Knowledge, letters: Sequence[str]) -> list[str]:
    return claims({x: knowledge.options[x] for x in _noted(knowledge, letters)}, knowledge)


def recalled(knowledge: Knowledge, letters: Sequence[str]) -> str:
    facts = noted_facts(knowledge, letters)
    return f" We know that {listed(facts)}." if facts else ""
