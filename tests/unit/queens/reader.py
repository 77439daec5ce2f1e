"""What is said is read back and held to the board, by code that shares nothing with the hints."""

import re
from itertools import product

from backtrack import queens
from backtrack.core.jobs import run
from tests.unit.queens.strategies import attack, region


class Reader:
    def __init__(self, board, placed=(), marks=()):
        self.board, self.queens = board, [*board.queens, *placed]
        self.barred = {*board.blocked, *marks}
        squares = product(range(board.size), repeat=2)
        self.names = {f"{'abcdefghi'[c]}{board.size - r}": (r, c) for r, c in squares}

    def squares(self, said):
        return [self.names[name] for name in re.findall(r"\b[a-i]\d\b", said)]

    def open_in(self, said, supposed=()):
        """The open squares of each line in the likes of "regions A and B"."""
        family, labels = said[0].lower() + said[1:3], re.findall(r"\b\w\b", said)
        standing = [*self.queens, *supposed]

        def label_of(name, square):
            return region(self.board, square) if family == "reg" else name[family == "row"]

        lines = [
            {square for name, square in self.names.items() if label_of(name, square) == label}
            for label in labels
        ]
        assert all(line and line.isdisjoint(standing) for line in lines)
        return [{s for s in line - self.barred if not self.attacked(s, standing)} for line in lines]

    def attacked(self, square, standing):
        return any(attack(square, queen, self.board) for queen in standing)

    def check_what_if(self, said):
        supposed = self.squares(said)[:1]
        for name, line in re.findall(r"only (\w+) in (\w+ \w)", said):
            assert self.open_in(line, supposed) == [{self.names[name]}]
            supposed.append(self.names[name])
        assert self.open_in(re.search(r"square in (\w+ \w)", said)[1], supposed) == [set()]
        return supposed

    def check_rule(self, said):
        """The squares that it rules out."""
        if found := re.match(r"All the open squares of (.+) lie in (.+), so", said):
            inner, outer = self.open_in(found[1]), self.open_in(found[2])
            assert len(inner) == len(outer) and set().union(*inner) < set().union(*outer)
            out = set().union(*outer).difference(*inner)
            assert out == set(self.squares(said)) or said.endswith(f"the rest of {found[2]}.")
            return out
        found = re.match(r"(.+) needs a queen, on (.+)\. A queen on (.+) would attack", said)
        [room], out = self.open_in(found[1]), set(self.squares(found[3]))
        assert room == set(self.squares(found[2]))
        assert all(attack(one, other, self.board) for one in out for other in room)
        return out

    def check_hint(self, hint):
        said, out = hint.sentence, set(hint.ruled_out)
        if found := re.match(r"(.+) needs a queen, and (\w+) is its only", said):
            assert self.open_in(found[1]) == [{hint.square}] == [{self.names[found[2]]}]
        elif said.endswith("So none goes there."):
            assert self.check_what_if(said) == list(hint.supposed) and out == {hint.supposed[0]}
        elif hint.action == "mark":
            assert out == self.check_rule(said)
        else:
            assert re.search("a search ruled out|leads to a solution", said)

    def check_obstruction(self, said):
        if found := re.match(r"(.+(?:none goes there|That rules out [^.]+)\.) (.+)", said):
            self.barred |= self.check_rule(found[1])
            self.check_obstruction(found[2])
        elif found := re.match(r"(.+) need a queen each, .* on just (\d+) (\w+?)s?\.", said):
            inner = self.open_in(found[1])
            slopes = {"row": [(1, 0)], "column": [(0, 1)], "diagonal": [(1, 1), (1, -1)]}[found[3]]
            crossed = [{a * r + b * c for r, c in set().union(*inner)} for a, b in slopes]
            assert len(inner) > int(found[2]) in map(len, crossed)
        elif found := re.match(r"(.+) need a queen each, but all their .* lie in (.+)\.", said):
            inner, outer = self.open_in(found[1]), self.open_in(found[2])
            assert len(inner) > len(outer) and set().union(*inner) <= set().union(*outer)
        elif found := re.match(r"(.+) needs a queen, but (each|has no)", said):
            assert self.open_in(found[1]) == [set()]
        elif found := re.match(r"(.+) needs a queen, on (.+?)\. (.+)", said):
            cases = found[3].split(". ")
            assert self.open_in(found[1]) == [{self.squares(case)[0] for case in cases}]
            for case in cases:
                self.check_what_if(case)
        elif found := re.search(r"has only (\d+)", said):
            assert int(found[1]) == len(set(self.board.regions)) < self.board.size
        elif said.startswith("The queens on"):
            assert attack(*self.squares(said), self.board)
        else:
            assert "search ruled out every way" in said


def hints_to_the_end(position):
    while not position.won:
        hint = run(queens.hinting(position))
        assert queens.GAME.words(position.board, hint).headline
        check(position, hint)
        yield position, hint
        position, before = queens.take_hint(position, hint), position
        assert position != before


def check(position, hint):
    board, said = position.board, hint.sentence
    reader = Reader(board, position.queens, position.marks)
    if hint.action in ("place", "mark"):
        reader.check_hint(hint)
    elif hint.action == "erase":
        form = r"(?:With these marks.*?\. (.+))?No queen attacks (\w+), and nothing rules it out\."
        why, square = re.fullmatch(form, said).groups()
        assert not reader.attacked(hint.square, reader.queens)
        assert reader.squares(square) == [hint.square] and hint.square in position.marks
        if why:
            reader.check_obstruction(why.strip())
    elif " Take back" in said:
        reader.check_obstruction(said.partition(" Take back")[0])
        *pair, taken_back = reader.squares(said)
        assert len(set(pair) & position.all_queens) == 2 and hint.square == taken_back in pair
    else:
        aside, square, why = re.fullmatch(r"(.*)With the queen on (.+?)\. (.+)", said).groups()
        assert reader.squares(square) == [hint.square]
        assert set(reader.squares(aside)) == set(hint.aside) or f"last {len(hint.aside)} " in aside
        Reader(board, set(position.queens) - set(hint.aside)).check_obstruction(why)
