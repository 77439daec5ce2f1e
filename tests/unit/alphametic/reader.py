"""A pupil who reads a hint for a sum, and checks it by trying every digit in the columns it names.

The pupil knows the rules, the board and the hint's words, and shares no reasoning with the hints.
"""

import re
from itertools import product

from backtrack.alphametic import as_sum, column_name

COLUMN = r"the [a-z-]+ column|column \d+ from the right"
VALUES = r"nothing|from \d+ to \d+|(?:\d+, )*\d+ or \d+|\d+"
NAME = r"\b[A-Z]\b|\?\d+"
CLAIM = (
    rf"(?i:({COLUMN})) (?:carries|borrows) ({VALUES})"
    rf"|((?:(?:{NAME}), )*(?:{NAME}) and (?:{NAME})(?= are)|{NAME}) (?:=|is|are each) ({VALUES})"
)
PREMISE = r"(?:\b[Aa]s|[Ww]e know that) ((?:[A-Z]\b|\?).*?)(?=, (?:only|try|\S+ can|\S+ must)|\.|$)"
CARRIED = rf"(needs|lends|carries|borrows) ({VALUES})"
ASIDES = "Adding back,", "Add the two", "Take one from"


def numbers(values):
    found = [int(number) for number in re.findall(r"\d+", values)] or [0]
    return set(range(found[0], found[1] + 1) if values.startswith("from") else found)


class Reader:
    def __init__(self, puzzle, digits, notes):
        self.puzzle, self.sum, self.left = puzzle, as_sum(puzzle), {}
        self.columns = self.sum.columns
        self.places = {column_name(c.place, puzzle.base): c.place for c in self.columns}
        self.filled, most = set(), 0
        for column in self.columns:
            self.left[column.place] = set(range(most + 1))
            most = (most + len(column.addends) * (puzzle.base - 1)) // puzzle.base
        self.left[len(self.columns)] = {0}
        for x in puzzle.unknowns:
            self.left[x] = set(puzzle.allowed) - ({0} if x in puzzle.leading else set())
        self.note({**notes, **{x: {digit} for x, digit in digits.items()}}, filled=digits)

    def note(self, claims, filled=None):
        self.left = {v: left & set(claims.get(v, left)) for v, left in self.left.items()}
        filled = {v for v in claims if len(claims[v]) == 1} if filled is None else set(filled)
        self.filled = self.filled | filled
        for x in self.puzzle.distinct & filled:
            for other in self.puzzle.distinct - {x}:
                self.left[other] = self.left[other] - set(claims[x])

    def carry_on(self):
        """In a case that is only supposed, nobody writes down the carries of full columns."""
        for column in self.columns:
            full = all(x in self.filled for x in column.unknowns if column.weights[x])
            full &= len(self.left[column.place]) == 1 or not column.addends
            if full and (ways := self.ways([column.place])):
                self.note({c: {way[c] for way in ways} for c in (column.place, column.place + 1)})

    def claims(self, text):
        found = {}
        for column, carried, names, values in re.findall(CLAIM, text):
            if column:
                found[self.places[column.lower()] + 1] = numbers(carried)
            found |= dict.fromkeys(re.findall(NAME, names), numbers(values))
        assert found, text
        return found

    def named(self, text, lead=""):
        return {self.places[name] for name in re.findall(rf"{lead}({COLUMN})", text)}

    def ways(self, places):
        ways = [{}]
        for column in (self.columns[place] for place in places):
            letters = [x for x in column.unknowns if column.weights[x]]
            variables = [*letters, column.place, column.place + 1]
            longer = []
            for way in ways:
                choices = [[way[v]] if v in way else self.left[v] for v in variables]
                for values in product(*choices):
                    new = way | dict(zip(variables, values, strict=True))
                    total = sum(map(self.value(new), column.addends)) + new[column.place]
                    made = self.value(new)(column.result) + self.puzzle.base * values[-1]
                    used = [digit for x, digit in new.items() if x in self.puzzle.distinct]
                    if total == made and len(set(used)) == len(used):
                        longer.append(new)
            ways = longer
        return ways

    @staticmethod
    def value(way):
        """A letter that is both added and made may be any digit, and counts as 0."""
        return lambda symbol: way.get(symbol, 0) if isinstance(symbol, str) else symbol

    def check_columns(self, places, claims):
        assert 1 <= len(places) <= 2
        ways = self.ways(places)
        for variable, values in claims.items():
            assert {way[variable] for way in ways} <= values

    def check_premises(self, text):
        """Each fact that is called known is so, and a digit has been given in so many words."""
        for premise in re.findall(PREMISE, text):
            for letter, values in self.claims(premise).items():
                assert self.left[letter] <= values, premise
                assert len(values) > 1 or letter in self.filled, f"nothing has said: {premise}"

    def check_size(self, claims):
        [(first, values)] = claims.items()
        most = sum(self.puzzle.base ** len(word) - 1 for word in self.sum.addends)
        unit = self.puzzle.base ** (len(self.sum.result) - 1)
        assert first == self.sum.result[0]
        assert {digit for digit in self.left[first] if digit * unit <= most} <= values

    def left_over(self, sentence):
        if only := re.match(rf"Only (\d+) is left for ({NAME})", sentence):
            assert self.left[only[2]] <= {int(only[1])}
            return {only[2]: {int(only[1])}}
        letter, digit = re.match(r"All \d+ digits .* only (\w) can be (\d+)", sentence).groups()
        assert len(self.puzzle.distinct) == len(self.puzzle.allowed)
        assert not [x for x in self.puzzle.distinct - {letter} if int(digit) in self.left[x]]
        return {letter: {int(digit)}}

    def check_list(self, place, reason):
        """Where a hint lists the sums that fit, it has all of them and no other."""
        if not (listed := re.search(r"only (\d[\d +=,and]*) fits?\.", reason)):
            return
        sums = [text.split(" = ")[0] for text in re.split(", | and ", listed[1])]
        said = {tuple(sorted(map(int, text.split(" + ")))) for text in sums}
        fitting = set()
        for way in self.ways([place]):
            way = {x: min(self.left[x]) for x in self.columns[place].unknowns} | way
            terms = [
                *map(self.value(way), self.columns[place].addends),
                *[way[place]][: way[place]],
            ]
            fitting.add(tuple(sorted(terms or [0])))
        assert said == fitting

    def check_hint(self, headline, reason):
        """The result is all that the hint claims."""
        claims = self.claims(f"{headline} {reason.partition(' Then ')[2]}")
        if "so try each case" in reason:
            [(variable, left)] = self.cases(sentences(reason)).items()
            assert left <= claims[variable]
        elif "add up to less than" in reason:
            self.check_size(claims)
        elif reason.startswith(("Only", "All")):
            assert self.left_over(reason) == claims
        else:
            places = self.named(reason, "[Ii]n ")
            self.check_premises(reason)
            self.check_columns(places, claims)
            self.check_list(min(places), reason)
        return claims

    def cases(self, story):
        [(variable, values)] = self.claims(story.pop(0)).items()
        assert self.left[variable] <= values
        while story and story[0].startswith("Suppose") and variable in self.claims(story[0]):
            values = values - self.claims(story[0])[variable]
            self.refute(story)
        return {variable: values}

    def refute(self, story):
        """Follow a supposition to its dead end, taking its sentences off the story."""
        before = dict(self.left), self.filled
        self.note(self.claims(story.pop(0)))
        while self.carry_on() or not story[0].startswith("But "):
            self.note(self.step(story))
        if story[0].endswith("so try each case"):
            assert not any(self.cases(story).values())
        elif places := self.named(end := story.pop(0), "in "):
            self.check_premises(end)
            assert len(places) <= 2 and not self.ways(places)
        else:
            assert not all(self.left.values())
        self.left, self.filled = before

    def step(self, story):
        if story[0].endswith("so try each case"):
            left = self.cases(story)
            assert self.claims(story.pop(0)) == left
            return left
        if (sentence := story.pop(0)).startswith(("Only", "All")):
            return self.left_over(sentence)
        if sentence.startswith("By the size of the numbers"):
            self.check_size(claims := self.claims(sentence))
            return claims
        places = [self.places[name] for name in re.findall(COLUMN, sentence.lower())]
        assert len(places) == len(set(places)), f"it stutters: {sentence}"
        letters = sentence.partition("shows that ")[2]
        claims = self.claims(letters) if letters else {}
        for verb, values in re.findall(CARRIED, sentence):
            claims[places[-1] + (verb in ("carries", "borrows"))] = numbers(values)
        assert claims, sentence
        self.check_columns(places, claims)
        return claims


def sentences(reason):
    return [each for each in reason.removesuffix(".").split(". ") if not each.startswith(ASIDES)]
