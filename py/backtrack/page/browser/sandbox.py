"""The sandbox that learners' programs run in, as a channel for JSON. See static/sandbox/.

Its worker cannot be paused, only ended. The next request then starts another.
"""

import asyncio
import json
from collections.abc import Callable, Mapping

from pyodide.ffi import JsException
from pyscript import js_import

from backtrack.core.errors import PuzzleError
from backtrack.page.browser import dom
from backtrack.page.state.store import parsed

NAP = 0.5  # waits are counted in naps, as the clock runs on while a page is suspended
NAPS_TO_START, NAPS_OF_SILENCE = 180, 8
SECONDS_OF_SILENCE = NAP * NAPS_OF_SILENCE
GRACE_SECONDS = 0.4  # for a request that is given up to end by itself, and spare a new start
NOT_STARTED = "Python for your program could not be loaded. Check your connection and try again."

Report = Callable[[object], None]


class Sandbox:
    def __init__(self) -> None:
        self.is_warm = False
        self.problem = ""  # with the latest attempt to start it
        self.rehearsed: set[str] = set()  # the puzzles whose code this worker has run
        self._opened: dom.Js = None
        self._inbox: asyncio.Queue[dom.Js] = asyncio.Queue()
        self._turn = asyncio.Lock()
        self._hear = dom.callback(lambda event: self._inbox.put_nowait(event.data))

    async def warm(self) -> None:
        async with self._turn:
            await self._start()

    async def ask(self, request: Mapping[str, object], report: Report) -> object:
        """Raises `TimeoutError` if it falls silent, and `ConnectionError` if it dies."""

        def report_while_wanted(news: object) -> None:
            if not answer.cancelled():
                report(news)

        await asyncio.shield(self.warm())
        await self._turn.acquire()
        exchange = asyncio.ensure_future(self._exchange(request, report_while_wanted))
        exchange.add_done_callback(self._pass_the_turn)
        answer = asyncio.shield(exchange)
        try:
            return await answer
        except asyncio.CancelledError:
            dom.later(GRACE_SECONDS, exchange.cancel)
            raise

    def _pass_the_turn(self, exchange: "asyncio.Future[object]") -> None:
        if exchange.cancelled() or exchange.exception():
            self._end()
            dom.safely(self.warm)
        self._turn.release()

    async def _exchange(self, request: Mapping[str, object], report: Report) -> object:
        await self._start()
        self._opened.port.postMessage(json.dumps(request))
        return await self._reply(NAPS_OF_SILENCE, report)

    async def _start(self) -> None:
        if self.is_warm:
            return
        try:
            (starter,) = await js_import(dom.root.dataset.assets + "sandbox.js")
            self._opened, self._inbox = await starter.open(), asyncio.Queue()
            self._opened.port.onmessage = self._hear
            await self._reply(NAPS_TO_START, lambda _: None)
        except (JsException, OSError):
            self._end()
            self.problem = NOT_STARTED
            raise PuzzleError(NOT_STARTED) from None
        self.problem = ""
        self.is_warm = dom.root.dataset.sandbox = True

    async def _reply(self, patience: int, report: Report) -> object:
        naps = 0
        while naps < patience:
            try:
                message = await asyncio.wait_for(self._inbox.get(), NAP)
            except TimeoutError:
                naps += 1
                continue
            if hasattr(message, "reply"):
                return parsed(message.reply)
            if not hasattr(message, "report"):
                raise ConnectionError
            naps = 0
            report(parsed(message.report))
        raise TimeoutError

    def _end(self) -> None:
        opened, self._opened = self._opened, None
        self.is_warm = dom.root.dataset.sandbox = False
        self.rehearsed.clear()
        if opened:
            opened.port.close()
            opened.frame.remove()


sandbox = Sandbox()
