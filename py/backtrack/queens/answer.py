"""What solving a board comes to."""

from dataclasses import dataclass

from backtrack.core import answers
from backtrack.queens.model import Line, Rows, Square


@dataclass(frozen=True)
class Answer(answers.Answer):
    size: int | None = None
    solutions: tuple[Rows, ...] = ()
    count: int | None = None  # None while there may be more than those listed
    fundamental: int | None = None  # the count, with turns and reflections taken as one

    # Why it is impossible: a clash, or starved lines, or culprits, or none of these.
    clash: tuple[Square, Square] | None = None
    starved: tuple[Line, ...] = ()  # each needs a queen...
    crowded: tuple[Line, ...] = ()  # ...and all their open squares lie on these fewer lines
    culprits: tuple[Square, ...] = ()  # givens that leave no solution, even without the rest

    def as_json(self) -> dict[str, object]:
        known = {"size": self.size, "count": self.count, "fundamental": self.fundamental}
        return (
            super().as_json()
            | {name: value for name, value in known.items() if value is not None}
            | {"solutions": list(map(list, self.solutions))}
        )
