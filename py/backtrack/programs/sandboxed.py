"""Where the page's requests arrive in its sandbox. Both ways, there is only JSON."""

import asyncio
import functools
import json
import sys
import threading
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import module_from_spec
from types import CoroutineType
from typing import NoReturn

Post = Callable[[str], object]


def start() -> Callable[[str, Post], str]:
    sys.meta_path.append(_WholeLibrary)
    vars(functools)["_lru_cache_wrapper"] = cache_in_python()
    from backtrack.programs import judging
    from backtrack.programs.tracing import service as tracing

    _restore_zipimport()
    refuse(type(asyncio.get_event_loop()), "run_until_complete", "asyncio's event loop")
    refuse(threading.Thread, "start", "a second thread")

    def suggest(request: dict[str, str], _: object) -> dict[str, str]:
        call, answer = judging.suggest(request["kind"], request["source"])
        return {"call": call, "answer": answer}

    services: dict[str, Callable[..., object]] = {
        "tracing": tracing.handle,
        "judging": judging.handle,
        "suggesting": suggest,
    }

    def handle(text: str, post: Post) -> str:
        request = json.loads(text)
        return json.dumps(services[request["service"]](request, lambda r: post(json.dumps(r))))

    return handle


def _restore_zipimport() -> None:
    """The importer that we start with takes every zip for one of ours, and cannot list modules."""
    sys.path_hooks[:] = [hook for hook in sys.path_hooks if hook.__module__ != "sitecustomize"]
    sys.path_importer_cache.clear()


def refuse(owner: type, method: str, need: str) -> None:
    """Pyodide's own complaint would be cryptic, and would count as the program's crash."""
    from backtrack.programs.running import Unavailable  # late, as every visit fetches this file

    def refusal(*arguments: object, **_: object) -> NoReturn:
        for argument in arguments:
            if isinstance(argument, CoroutineType):
                argument.close()  # or a later run would be warned that it was never awaited
        raise Unavailable(need)

    setattr(owner, method, refusal)


def cache_in_python() -> object:
    """What `functools.cache` is made of where Python has none in C.

    A call through C takes room on the browser's stack, and some 150 of them would kill Pyodide.
    """
    spec, in_c = functools.__spec__, sys.modules["_functools"]
    assert spec and spec.loader
    sys.modules["_functools"] = None  # type: ignore[assignment]
    try:
        spec.loader.exec_module(plain := module_from_spec(spec))
    finally:
        sys.modules["_functools"] = in_c
    return vars(plain)["_lru_cache_wrapper"]


class _WholeLibrary:
    """The page's zips come first, but they lack parts of their packages: the others have those."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, _: object = None) -> ModuleSpec | None:
        folder = name.rpartition(".")[0].replace(".", "/")
        return (
            PathFinder.find_spec(name, [f"{root}/{folder}" for root in sys.path]) if path else None
        )
