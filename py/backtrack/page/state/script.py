"""The program that a tab holds for Code, and its fields in a link."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from backtrack.core import limits, links
from backtrack.core.exercises import Program, exercise_of
from backtrack.page.state.entry import Origin
from backtrack.page.state.typist import difference

SAMPLES = {
    "textbook": "Textbook program",
    "starter": "Starter to finish",
    "bug": "Program with a bug",
}
_RUNS_BY_ITSELF = r"(?m)^(?:if |for |while |with |try:|[\w.]+\(|[\w, ]+= *[\w.]+\(.*\binput\()"
_DEFINITION = r"(?m)^(?:async def|def|class) (\w+).*+(?:\n(?:[ \t)#].*+|(?=\n)))*+"
_REMARK = r"""(?s)"{3}.*?"{3}|'{3}.*?'{3}|#[^\n]*+"""
_OF_A_SCRIPT = "print", "input", "main", "testmod"

Keep = Callable[[Origin, str], object]  # and the source of the draft that it takes the place of


class Script:
    program: Program

    def __init__(self, kind: str, keep: Keep) -> None:
        self.exercise, self._keep = exercise_of(kind), keep
        self.breakpoints: set[int] = set()
        self.variable = ""  # that the board follows, if the visitor has chosen
        self.choose("textbook")

    @property
    def sample(self) -> str:
        """Which of ours it is, if any."""
        return next((each for each in SAMPLES if self.exercise.sample(each) == self.source), "")

    @property
    def is_guessed(self) -> bool:
        """Whether the call and the kind of answer are left to our suggestion."""
        return not (self.is_settled or self.sample)

    @property
    def source(self) -> str:
        return self.program.source

    @property
    def as_run(self) -> Program:
        """Tests always use the call, but a script is stepped through as it is written."""
        return replace(self.program, call="") if self.is_script else self.program

    def refusal(self, puzzle: object) -> str:
        """A script is given no puzzle, so it runs beside any."""
        return self.exercise.refusal(puzzle) if self.as_run.call else ""

    def as_given(self, puzzle: object) -> object:
        """What to draw until a run follows a variable. A script is given nothing."""
        is_given = self.as_run.call and not self.refusal(puzzle)
        return self.exercise.as_given(puzzle) if is_given else puzzle

    def choose(self, sample: str) -> None:
        self._begin(Program(self.exercise.sample(sample), self.exercise.call, self.exercise.answer))

    def paste(self, source: str) -> None:
        limits.check(len(source), limits.PROGRAM_CHARACTERS, "characters in a program")
        self._begin(Program(source.replace("\r\n", "\n"), self.exercise.call, self.exercise.answer))
        self.is_script = _runs_by_itself(source)
        self._keep(Origin.OPENED, "")

    def edit(self, source: str) -> None:
        """One that replaces most of the program leaves that in My puzzles."""
        old = self.program
        is_anew = 2 * len(difference(old.source, source)[0]) > len(old.source)
        self.program = replace(old, source=source, conventions=() if is_anew else old.conventions)
        self.is_settled &= not is_anew
        if is_anew or _runs_by_itself(old.source) == self.is_script:
            self.is_script = _runs_by_itself(source)
        self._keep(Origin.EDITED, "" if is_anew else old.source)

    def set(self, program: Program, is_script: bool, by_hand: bool = True) -> None:
        """Change how it is called. We stop suggesting once the visitor has had their say."""
        is_other = (program.call, program.answer) != (self.program.call, self.program.answer)
        self.is_settled |= by_hand and is_other
        self.program, self.is_script = program, is_script
        self._keep(Origin.EDITED, self.source)

    def fields(self) -> dict[str, str]:
        """For a link. What is as it would be anyway is left out."""
        program, usual = self.program, self.exercise
        fields = {
            "code": "" if self.sample == "textbook" else links.pack(self.source.encode()),
            "call": program.call if program.call != usual.call else "",
            "answer": program.answer if program.answer != usual.answer else "",
            "conventions": ",".join(program.conventions),
            "input": program.typed and links.pack(program.typed.encode()),
            "script": "1" if self.is_script else "",
        }
        return {name: value for name, value in fields.items() if value}

    def take(self, fields: Mapping[str, str]) -> None:
        usual, answer = self.exercise, fields.get("answer", "")
        declared = fields.get("conventions", "").split(",")
        program = Program(
            links.text_in(fields["code"]) if "code" in fields else usual.sample("textbook"),
            fields.get("call", usual.call),
            answer if answer in usual.answers else usual.answer,
            tuple(name for name in usual.conventions if name in declared),
            links.text_in(fields["input"]) if "input" in fields else "",
        )
        self._begin(program)
        self.is_script, self.is_settled = "script" in fields, True

    def _begin(self, program: Program) -> None:
        self.program, self.breakpoints, self.variable = program, set(), ""
        self.is_script = self.is_settled = False
        self.is_foreign = False  # it came in a link, and the visitor has not yet said to run it


def _runs_by_itself(source: str) -> bool:
    """Mere set-up, such as `random.seed(1)`, neither prints nor uses the program's functions."""
    defined, top_level = re.findall(_DEFINITION, source), re.sub(_DEFINITION, "", source)
    named = set(re.findall(r"\w+", re.sub(_REMARK, "", top_level)))
    is_set_up = defined and named.isdisjoint([*defined, *_OF_A_SCRIPT])
    return not is_set_up and bool(re.search(_RUNS_BY_ITSELF, source))
