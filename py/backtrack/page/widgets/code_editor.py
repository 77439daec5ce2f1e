"""CodeMirror, with a marked line and breakpoints. It is fetched when it is first needed."""

from collections.abc import Callable, Collection, Mapping
from functools import cache

import js
from pyodide.ffi import create_proxy, to_js
from pyscript import js_import

from backtrack.page.browser import dom
from backtrack.page.markup import indent_class

# CodeMirror's own colours, by what they mark, and ours in their place.
COLOURS = {"#708": "place", "#940": "quiet", "#a11": "solution", "#164": "try", "#219": "place"}
NEVER_WRAPPED = 24  # characters, which the narrowest editor has room for

Moved = Callable[[int], int]  # from a line's number before an edit to its number after


class CodeEditor:
    def __init__(
        self,
        modules: dom.Js,
        edited: Callable[[str, Moved], object],
        toggle: Callable[[int], object],
        run: Callable[[], object],
    ) -> None:
        self._edited, self._toggle = edited, toggle
        self._state, self._views = modules.state, _namespace(modules.view, "Decoration")
        self._marks = self._state.Compartment.new()
        views, language = self._views, _namespace(modules.language, "HighlightStyle")
        colours = [
            dom.options(tag=spec.tag, color=f"var(--{colour})")
            for spec in language.defaultHighlightStyle.specs
            if (colour := COLOURS.get(getattr(spec, "color", "")))
        ]
        keys = [
            dom.options(key="Mod-Enter", run=_handler(lambda *_: run())),
            dom.options(
                key="F9", run=_handler(lambda view: self._click(view.state.selection.main))
            ),
            modules.commands.indentWithTab,
        ]
        gutter = dom.options(click=_handler(lambda _, block, __: self._click(block)))
        label = {"aria-label": "Your program", "aria-describedby": "editor-keys", "tabindex": "0"}
        self._extensions = to_js(
            [
                views.keymap.of(to_js(keys)),
                modules.core.minimalSetup,
                views.lineNumbers(dom.options(domEventHandlers=gutter)),
                modules.python.python(),
                language.indentUnit.of("    "),
                language.syntaxHighlighting(language.HighlightStyle.define(to_js(colours))),
                views.EditorView.lineWrapping,
                views.EditorView.decorations.compute(to_js(["doc"]), create_proxy(self._indents)),
                views.EditorView.contentAttributes.of(dom.options(**label)),
                views.EditorView.updateListener.of(dom.callback(self._updated)),
                self._marks.of(to_js([])),
                self._state.EditorState.transactionExtender.of(create_proxy(self._unmark)),
            ]
        )
        # Our policy allows no <style>. Where it finds no head, CodeMirror adopts a sheet instead.
        js.Object.defineProperty(js.document, "head", dom.options(value=False, configurable=True))
        try:
            self._view = views.EditorView.new(dom.options(parent=dom.find("editor")))
        finally:
            js.Reflect.deleteProperty(js.document, "head")
        self._text: str | None = None

    def show(self, text: str) -> None:
        """Another program starts with an empty history."""
        if text != self._text:
            self._text, setup = text, dom.options(doc=text, extensions=self._extensions)
            self._view.setState(self._state.EditorState.create(setup))

    def mark(self, lines: Mapping[int, str], breakpoints: Collection[int], current: int) -> None:
        """`lines` gives some lines a class. The `current` one is scrolled into view."""
        views, document = self._views, self._view.state.doc
        marks, effects = [], []
        for number in sorted(
            {*lines, *breakpoints, current}.intersection(range(1, document.lines + 1))
        ):
            start = getattr(document.line(number), "from")
            attributes = {"class": lines.get(number, "") + " breakpoint" * (number in breakpoints)}
            if number == current:
                attributes["aria-current"] = "step"
                effects.append(start)
            marks.append(views.Decoration.line(dom.options(attributes=attributes)).range(start))
        marked = views.EditorView.decorations.of(views.Decoration.set(to_js(marks)))
        self._view.dispatch(dom.options(effects=self._marks.reconfigure(marked)))
        for start in effects:
            self._reveal(self._view.lineBlockAt(start))

    def _indents(self, state: dom.Js) -> dom.Js:
        decoration, document, marks = self._views.Decoration, state.doc, []
        mark = cache(lambda name: decoration.line(dom.options(**{"class": name})))
        for number, line in enumerate(document.toString().split("\n"), 1):
            if len(line) > NEVER_WRAPPED and "\t" not in line:  # a hanging indent moves tab stops
                marks.append(mark(indent_class(line)).range(getattr(document.line(number), "from")))
        return decoration.set(to_js(marks))

    def _reveal(self, block: dom.Js) -> None:
        """In the editor alone: CodeMirror's own way would scroll the page from under a finger."""
        scroller = self._view.scrollDOM
        spare = max(0, scroller.clientHeight - block.height)
        if not 0 <= block.top - scroller.scrollTop <= spare - self._view.defaultLineHeight:
            scroller.scrollTop = block.top - spare / 2

    def _click(self, span: dom.Js) -> None:
        self._toggle(self._view.state.doc.lineAt(getattr(span, "from")).number)

    def _unmark(self, transaction: dom.Js) -> dom.Js:
        """Marks are places in one text, and may lie beyond the end of the next."""
        if transaction.docChanged:
            return dom.options(effects=self._marks.reconfigure(to_js([])))
        return None

    def _updated(self, update: dom.Js) -> None:
        def moved(number: int) -> int:
            before = update.startState.doc
            start = getattr(before.line(min(number, before.lines)), "from")
            return int(update.state.doc.lineAt(update.changes.mapPos(start, 1)).number)

        if update.docChanged:
            self._text = str(update.state.doc.toString())
            self._edited(self._text, moved)


async def modules() -> dom.Js:
    return (await js_import(dom.root.dataset.assets + "codemirror.js"))[0]


def _namespace(module: dom.Js, name: str) -> dom.Js:
    """PyScript's bundler has put some modules' names under a short one of its own."""
    return next(each for each in js.Object.values(module) if hasattr(each, name))


def _handler(act: Callable[..., object]) -> dom.Js:
    def handle(*arguments: object) -> bool:
        dom.safely(act, *arguments)
        return True

    return create_proxy(handle)
