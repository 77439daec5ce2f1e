"""The program on the page: its editor, how it is called, and what we suggest about that."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import ClassVar

from pyodide.ffi import JsException

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.page.browser import dom, files
from backtrack.page.browser.sandbox import sandbox
from backtrack.page.controls import Actions
from backtrack.page.markup import tag
from backtrack.page.modes.code import display, panels
from backtrack.page.state.store import texts_of
from backtrack.page.state.tab import SomeTab
from backtrack.page.widgets import code_editor
from backtrack.page.widgets.code_editor import CodeEditor, Moved

SECONDS_BEFORE_SUGGESTING = 0.5
NO_EDITOR = "The editor could not be loaded. Check your connection, and reload the page."


class Desk:
    """`changed` is called whenever the program, or the way that it is called, is another."""

    _in_use: ClassVar["Desk"]
    _editor: ClassVar[CodeEditor | None] = None  # one for all tabs

    def __init__(
        self, tab: SomeTab, changed: Callable[[], object], run: Callable[[], object]
    ) -> None:
        Desk._in_use = self
        self.script = tab.programs.script
        self._tab, self._changed, self._run = tab, changed, run
        self._marks: tuple[Mapping[int, str], int] = {}, 0
        self._suggesting: asyncio.Future[None] | None = None
        dom.safely(self._load_editor)

    def actions(self) -> Actions:
        program, script = self.script.program, self.script
        return {
            "sample": self._choose,
            "call": lambda call: script.set(replace(program, call=call), is_script=False),
            "answer": lambda answer: script.set(replace(program, answer=answer), script.is_script),
            "typed": lambda typed: script.set(replace(program, typed=typed), script.is_script),
            "as-script": lambda on: script.set(program, bool(on)),
            "convention": self._set_convention,
        }

    def show(self) -> None:
        display.show_script(self.script)
        dom.fill("expectations", panels.expectations(self.script.exercise, self.script.program))
        if self._editor:
            self._editor.show(self.script.source)

    def mark(self, lines: Mapping[int, str], current: int) -> None:
        self._marks = lines, current
        if self._editor and self._in_use is self:
            self._editor.mark(lines, self.script.breakpoints, current)

    def copy(self) -> None:
        files.copy_or_save(self.script.source, f"{self._tab.name}.py", "Program")

    def suggest_soon(self) -> None:
        if self._suggesting:
            self._suggesting.cancel()
        script = self.script
        is_open = script.is_guessed and script.source.strip()
        self._suggesting = asyncio.ensure_future(self._suggest()) if is_open else None

    async def settled(self) -> None:
        """Wait for any suggestion that is on its way."""
        if self._suggesting:
            await asyncio.wait([self._suggesting])

    async def _suggest(self) -> None:
        """The sandbox reads the program, as even parsing one can overflow a stack."""
        await asyncio.sleep(SECONDS_BEFORE_SUGGESTING)
        script = self.script
        request = {"service": "suggesting", "kind": self._tab.name, "source": script.source}
        try:
            reply = texts_of(await sandbox.ask(request, lambda _: None))
        except (OSError, PuzzleError):
            return  # a run will say why
        call, answer = reply.get("call", "")[: limits.CALL_CHARACTERS], reply.get("answer", "")
        if call and answer in script.exercise.answers and not script.is_settled:
            suggested = replace(script.program, call=call, answer=answer)
            script.set(suggested, script.is_script, by_hand=False)
            if self._in_use is self and self._tab.mode == "code":
                self._tab.relink()
                self.show()

    async def _load_editor(self) -> None:
        try:
            modules = await code_editor.modules()
        except JsException:
            dom.fill("editor", tag("p", NO_EDITOR, class_="problem"))
            return
        if not Desk._editor:
            dom.fill("editor")
        Desk._editor = Desk._editor or CodeEditor(
            modules,
            lambda text, moved: Desk._in_use._edited(text, moved),
            lambda line: Desk._in_use._toggle(line),
            lambda: dom.later(0, Desk._in_use._run),  # after the last edit has been taken in
        )
        if self._in_use is self:
            self.show()
            self.mark(*self._marks)

    def _edited(self, text: str, moved: Moved) -> None:
        if len(text) > limits.PROGRAM_CHARACTERS:
            dom.later(0, self.show)  # which puts back the program as it was
            limits.check(len(text), limits.PROGRAM_CHARACTERS, "characters in a program")
        self.script.breakpoints = set(map(moved, self.script.breakpoints))
        self.script.edit(text)
        dom.later(0, self._changed)  # CodeMirror takes no change while it reports one

    def _toggle(self, line: int) -> None:
        self.script.breakpoints ^= {line}
        self.mark(*self._marks)

    def _choose(self, sample: str) -> None:
        if sample:
            self.script.choose(sample)
            self._tab.programs.remember()

    def _set_convention(self, change: str) -> None:
        script, (name, _, on) = self.script, change.partition("=")
        others = tuple(each for each in script.program.conventions if each != name)
        script.set(
            replace(script.program, conventions=others + (name,) * bool(on)), script.is_script
        )
