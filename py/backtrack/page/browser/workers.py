"""A PyScript worker as a channel: bytes go to a function `handle` over there, and bytes come back.

A worker can die without a word, so every wait has an end.
"""

import asyncio
import traceback
from collections import deque
from importlib import import_module
from typing import Any, Self

import js
from pyodide.ffi import JsException, create_proxy, to_js
from pyscript import PyWorker

from backtrack.page.browser import later

Js = Any  # a worker has no document, so it cannot import `dom`

START_SECONDS = 60
CALL_SECONDS = 15
NAPS_IN_A_WAIT = 15

# PyScript passes messages to the global name `xworker`.
_SCRIPT = f"from polyscript import xworker; from {__name__} import attend; attend(xworker, {{!r}})"


class WorkerError(ConnectionError):
    """The worker did not start, has died or was closed, or its `handle` raised an exception."""


class Worker:
    """Made by `await Worker.start(module)`. Calls are answered in the order that they were made."""

    def __init__(self, module: str) -> None:
        self.turn = asyncio.Lock()  # for callers who would rather wait here than in the worker
        self._replies: deque[asyncio.Future[bytes | WorkerError]] = deque()
        self._closed = False
        # From a blob, since PyScript never reports a script that it failed to fetch.
        self._script = js.URL.createObjectURL(js.Blob.new(to_js([_SCRIPT.format(module)])))
        self._worker = PyWorker(
            self._script,
            type="pyodide",
            version=js.document.documentElement.dataset.assets + "interpreter.js",
            config={"sync_main_only": True},
        )
        self._listener = create_proxy(self._hear)
        self._worker.onerror = self._listener  # PyScript's own, for errors that it caught
        for event in ("message", "messageerror", "error"):
            self._worker.addEventListener(event, self._listener)
        self._worker.ready.catch(js.Boolean)  # `onerror` is told as well

    @classmethod
    async def start(cls, module: str) -> Self:
        try:
            worker = cls(module)
        except JsException as error:
            raise WorkerError(f"The worker could not start: {error}") from None
        try:
            await worker._reply(START_SECONDS)
        except BaseException:  # being cancelled too
            worker.close()
            raise
        return worker

    async def call(self, request: bytes) -> bytes:
        if self._closed:
            raise WorkerError("The worker is closed.")
        _post(self._worker, request)
        return await self._reply(CALL_SECONDS)

    def close(self) -> None:
        self._end("The worker was closed.")

    async def _reply(self, seconds: float) -> bytes:
        loop = asyncio.get_running_loop()
        self._replies.append(future := loop.create_future())
        alarm = loop.create_task(self._give_up_after(seconds))
        # Shielded, so that a call that is given up keeps its place in the queue and its alarm.
        future.add_done_callback(lambda _: alarm.cancel())
        reply: bytes | WorkerError = await asyncio.shield(future)
        if isinstance(reply, WorkerError):
            raise reply
        return reply

    async def _give_up_after(self, seconds: float) -> None:
        # The clock runs on while the page and its workers are suspended. That costs only one nap.
        for _ in range(NAPS_IN_A_WAIT):
            await asyncio.sleep(seconds / NAPS_IN_A_WAIT)
        self._end("The worker has stopped answering.")

    def _hear(self, event: Js) -> None:
        if event.type != "message":
            self._end("The worker has failed.")
        elif isinstance(event.data, str):
            self._replies.popleft().set_result(WorkerError(event.data))
        else:
            self._replies.popleft().set_result(event.data.to_bytes())

    def _end(self, reason: str) -> None:
        if self._closed:
            return
        self._closed = True
        self._worker.terminate()
        self._worker.onerror = js.Boolean
        for event in ("message", "messageerror", "error"):
            self._worker.removeEventListener(event, self._listener)
        self._listener.destroy()
        js.URL.revokeObjectURL(self._script)
        while self._replies:
            self._replies.popleft().set_result(WorkerError(reason))


def attend(xworker: Js, module: str) -> None:
    """The worker's side. It replies with bytes, or with a traceback as text."""

    def answer(event: Js) -> None:
        try:
            _post(js, handle(event.data.to_bytes()))
        except Exception:
            js.postMessage(traceback.format_exc())

    later.install()
    try:
        handle = import_module(module).handle
    except Exception:
        js.postMessage(traceback.format_exc())
    else:
        xworker.onmessage = create_proxy(answer)
        _post(js, b"")  # ready


def _post(port: Js, message: bytes) -> None:
    array = to_js(message)
    port.postMessage(array, to_js([array.buffer]))  # moved, not copied again
