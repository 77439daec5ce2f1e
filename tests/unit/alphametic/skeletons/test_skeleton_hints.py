"""Each hint for a long multiplication or division is read as text, and checked by brute force."""

import re

import pytest
from hypothesis import given, settings, strategies as st

from backtrack.alphametic import Position, grading, hinting, make, read, solve
from backtrack.alphametic.maker import FORMS
from backtrack.alphametic.play import advice, apply
from backtrack.core.jobs import run
from tests.unit.alphametic.reader import sentences
from tests.unit.alphametic.skeletons.test_skeletons import DIVISION, skeletons

UNREASONED = "cases within cases", "more than one way", "too many to list"
NAME, SYMBOL = r"(?:[A-Z]|\?\d+)", r"(?:[A-Z\d]|\[\?\d+\])"
NUMBER = rf"(?:\?\d+|{SYMBOL}+)"
QUOTED = rf"(?:^|: |From |But |cases\. )((?:{NUMBER} [×−+] )*{NUMBER} [=<] {NUMBER})"
FACT = (
    rf"((?:{NAME}(?:, | and ))*{NAME}) (?:=|is|are each) "
    r"(from \d to \d|at least \d|at most \d|(?:(?:\d, )*\d or )?\d\b)"
)


def cells_of(number):
    return re.findall(r"\?\d+|[A-Z\d]", number)


def facts_in(text):
    for names, said in re.findall(FACT, text):
        digits = [*map(int, re.findall(r"\d", said))]
        low, high = 0 if "most" in said else digits[0], 9 if "least" in said else digits[-1]
        values = set(range(low, high + 1) if said[0].isalpha() else digits)
        yield from ((name, values) for name in re.findall(NAME, names))


def value_of(numbers, signs):
    total, *others = numbers
    for sign, other in zip(signs, others, strict=True):
        total = total * other if sign == "×" else total + other if sign == "+" else total - other
    return total


class Pupil:
    """Knows the rules and the filled digits, and otherwise only what it is told."""

    def __init__(self, position, notes=()):
        self.puzzle, self.digits = position.puzzle, position.digits
        self.left = {u: set(d) for u, d in self.puzzle.candidates(self.digits).items()}
        self.learn(notes)

    def learn(self, facts):
        for name, values in facts:
            self.left[name] &= set(values)
            for other in self.puzzle.distinct - {name}:
                if name in self.puzzle.distinct and len(self.left[name]) == 1:
                    self.left[other] -= self.left[name]

    def can_fill(self, quoted, **narrowed):
        *operands, relation, result = quoted.split()
        words = [cells_of(word) for word in (*operands[::2], result)]
        left, base = self.left | narrowed, self.puzzle.base
        cells = sorted((len(w) - 1 - at, s) for w in words for at, s in enumerate(w) if s in left)

        seen = set()

        def search(chosen):
            place, name = next((cell for cell in cells if cell[1] not in chosen), (None, None))
            *numbers, wanted = (
                int("".join(str(chosen.get(s, 0)) if s in left else s for s in word), base)
                for word in words
            )
            gap = value_of(numbers, operands[1::2]) - wanted
            if name is None:
                return gap == 0 if relation == "=" else gap < 0
            if relation == "=" and gap % base**place:
                return False
            rivals = self.puzzle.distinct if name in self.puzzle.distinct else ()
            free = left[name] - {chosen.get(rival) for rival in rivals}
            state = name, gap, frozenset(chosen.get(x) for x in self.puzzle.distinct)
            if state in seen and "×" not in quoted:  # a sum goes on alike from here
                return False
            seen.add(state)
            return any(search(chosen | {name: digit}) for digit in free)

        return search({})

    def check(self, text, claims):
        quoted = re.search(QUOTED, text)
        for name, values in facts_in(claims):
            if others := self.left[name] - values:
                assert not self.can_fill(quoted[1], **{name: others}), (text, claims)

    def refute(self, story):
        supposed, *steps, end = sentences(
            re.sub(r"(?s)(But .*)", lambda m: m[1].replace(". ", "; "), story)
        )
        self.learn(facts_in(supposed))
        for step in steps:
            if step.startswith("From "):
                claims = step[re.search(QUOTED, step).end() :]
                self.check(step, claims)
                self.learn(facts_in(claims))
            else:
                self.learn([self.last_digit(step)])
        if "no digit is left" in end or "we know" in end:
            assert not all(self.left.values()), story
        else:
            assert not self.can_fill(re.search(QUOTED, end)[1]), story

    def last_digit(self, text):
        if found := re.match(rf"Only (\d) is left for ({NAME})", text):
            digit, name = found.groups()
            assert self.left[name] <= {int(digit)}
        else:
            name, digit = re.search(rf"only ({NAME}) can be (\d)", text).groups()
            assert len(self.puzzle.distinct) == len(self.puzzle.allowed)
            assert all(int(digit) not in self.left[x] for x in self.puzzle.distinct - {name})
        return name, {int(digit)}


def is_on_the_board(quoted, position):
    """Each number is part of a row, but for the zeros of a shift."""
    digits = position.digits
    rows = [" ".join(str(digits.get(s, s)) for s in w) for w in position.puzzle.skeleton.words]
    words = (cells_of(word if word[0] == "?" else word.strip("0")) for word in quoted.split()[::2])
    return all(any(" ".join(word) in row for row in rows) for word in words)


def check(hint, position, solutions):
    reason = hint.reason
    for left, right in re.findall(
        r"(?<![\w?\]])(?<![×−+] )((?:\d+ [×−+] )+\d+) = (\d+)(?=\.|, [bw]| fit)", reason
    ):
        if position.puzzle.base == 10 and "fails" not in reason:
            assert value_of(map(int, left.split()[::2]), left.split()[1::2]) == int(right), reason
    if hint.is_a_mistake:
        if "Suppose" in reason and "case" not in reason:
            board = position.erase(hint.letter)
            Pupil(board, board.learned.items()).refute(reason[reason.index("Suppose") :])
        return
    for name, values in facts_in(hint.headline):
        assert all(solution[name] in values for solution in solutions)
        assert values <= set(position.notes.get(name, values)), "it offers a digit ruled out"
    seeing = Pupil(position, ((u, v) for u, v in position.notes.items() if len(v) > 1))
    seeing.left |= {u: seeing.left[u] & set(v) for u, v in position.notes.items()}
    if "each case" in reason:
        name, values = next(facts_in(hint.headline))
        stories = re.split(r" (?=Suppose)", reason)[1:]
        assert seeing.left[name] - values == {next(facts_in(s))[1].pop() for s in stories}
        for story in stories:
            Pupil(position, position.notes.items()).refute(story)
    elif not (quoted := re.search(QUOTED, reason)):
        assert [seeing.last_digit(reason)] == [*facts_in(hint.headline)]
    else:
        assert hint.rows and is_on_the_board(quoted[1], position)
        told = re.findall(r"(?:\bAs|[Ww]e know that) ([^.]*)", reason)
        stated = [fact for clause in told for fact in facts_in(clause.partition(" only ")[0])]
        assert all(seeing.left[name] <= values for name, values in stated), reason
        pupil = Pupil(position)
        for name, values in stated:
            pupil.left[name] &= values
        pupil.check(reason, hint.headline)


def read_every_hint(position):
    reasons, solutions = [], solve(position.puzzle, limit=500).solutions
    while solutions and not position.won:
        hint = run(hinting(position))
        if not any(phrase in hint.reason for phrase in UNREASONED):
            check(hint, position, [s for s in solutions if position.digits.items() <= s.items()])
        reasons.append(hint.reason)
        position = apply(position.puzzle, position, advice(hint))
    return reasons


@settings(max_examples=30, derandomize=True, deadline=None)
@given(skeletons(), st.data())
def test_each_hint_follows_from_the_board_and_its_own_words(puzzle, data):
    position = Position(puzzle)
    if puzzle.unknowns:
        unknown = data.draw(st.sampled_from(puzzle.unknowns))
        position = position.enter(unknown, data.draw(st.integers(0, puzzle.base - 1)))
    read_every_hint(position)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("level", ["starter", "easy", "medium"])
def test_what_is_made_below_hard_takes_no_trial(form, level):
    for puzzle in make(form=form, level=level, seed=1, limit=3):
        assert run(grading(puzzle)) == level
        assert not re.search("trial|case", " ".join(read_every_hint(Position(puzzle))))


def test_the_hints_of_a_division_do_not_keep_beginning_with_the_same_words():
    reasons = read_every_hint(Position(read(DIVISION)))
    openings = [found[0] for reason in reasons if (found := re.match(r"[A-Z][a-z]+ \w+", reason))]
    assert len(openings) == len(set(openings))


def test_a_hard_one_owns_up_to_trial():
    reasons = read_every_hint(Position(read("HD * TR = CELK | SCK, CDT-")))
    assert any(reason.startswith("This takes trial") for reason in reasons)


def test_hints_build_on_right_pencil_marks_and_point_out_wrong_ones():
    start = Position(read(DIVISION))
    marked = start.pencil("G", (1, 2)).pencil("T", (4, 9))
    assert len(read_every_hint(marked)) < len(read_every_hint(start))
    hint = run(hinting(start.pencil("G", (8, 9))))
    assert (hint.headline, advice(hint)) == ("Check your pencil marks", ("pencil", "G", ()))


def test_the_pupil_rejects_a_claim_whose_facts_are_not_stated():
    with pytest.raises(AssertionError):
        Pupil(Position(read(DIVISION))).check("GT × H = RG.", "G = 2")


def test_a_digit_that_only_a_condition_forbids_is_not_blamed_on_the_working():
    hint = run(hinting(Position(read("1A * 2 = 2B | 2B; A > 3")).enter("A", 3)))
    assert hint.is_a_mistake and hint.reason.endswith("meets the conditions beside it.")
