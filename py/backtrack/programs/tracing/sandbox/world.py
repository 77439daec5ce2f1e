"""Give every run the same world: the same chance, the same clock, and unspoilt modules."""

import builtins
import datetime
import io
import os
import random
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from sys import setrecursionlimit
from types import ModuleType
from typing import Any

MOST_OUTPUT = 4_000  # characters
DEEPEST = 10_000  # calls, whatever limit the program sets
TICK = 0.001  # seconds that pass each time the clock is read
CLOCKS = ("time", "monotonic", "perf_counter", "process_time", "thread_time")
HEAP_TYPE = 1 << 9  # the flag of a class whose attributes may be set


class Tail(io.TextIOBase):
    """Output, of which only the end is kept."""

    def __init__(self) -> None:
        self.text, self.written = "", 0

    def write(self, text: str) -> int:
        self.text = (self.text + str.__getitem__(text, slice(-MOST_OUTPUT, None)))[-MOST_OUTPUT:]
        self.written += len(text)
        return len(text)

    def close(self) -> None:
        """A program cannot take back what it has printed."""


class Originals:
    """What modules and their classes held before the program could change them."""

    def __init__(self) -> None:
        self._held: dict[int, tuple[Any, dict[str, object]]] = {}

    def keep(self, module: ModuleType, with_classes: bool = True) -> None:
        if id(module) in self._held or not isinstance(module, ModuleType):
            return
        classes = [item for item in vars(module).values() if with_classes and _is_open_class(item)]
        for owner in (module, *classes):
            self._held.setdefault(id(owner), (owner, dict(vars(owner))))

    def restore(self) -> None:
        for owner, held in self._held.values():
            now = vars(owner)
            for name in now.keys() - held.keys():
                if type(now[name]) is not ModuleType:  # a package gains those that are imported
                    delattr(owner, name)
            for name, value in held.items():
                if now.get(name, self) is not value:
                    setattr(owner, name, value)


def _is_open_class(value: object) -> bool:
    return issubclass(type(value), type) and bool(value.__flags__ & HEAP_TYPE)  # type: ignore[attr-defined]


class World:
    """That of one run. Its clock starts at `epoch`."""

    def __init__(self, epoch: float, on_limit: Callable[[int], None]) -> None:
        self.output = Tail()
        self.used_clock = False
        self._epoch, self._elapsed = epoch, 0.0
        self._on_limit, self._limit = on_limit, 1_000
        self._originals = Originals()

    @contextmanager
    def around(self, namespace: dict[str, Any]) -> Iterator[None]:
        modules, chance, limit = dict(sys.modules), random.getstate(), sys.getrecursionlimit()
        for module in (sys, builtins, os, time, datetime):
            self._originals.keep(module, with_classes=False)
        self._originals.keep(random)
        try:
            self._furnish(namespace)
            self._fix_chance()
            self._fix_clock()
            yield
        finally:
            self._originals.restore()
            for name in sys.modules.keys() - modules.keys():
                if getattr(sys.modules[name], "__spec__", None) is None:
                    del sys.modules[name]  # the program made it up
            sys.modules.update(modules)
            random.setstate(chance)
            setrecursionlimit(limit)

    def _furnish(self, namespace: dict[str, Any]) -> None:
        # The program's `builtins` is a copy, so it cannot change what our own code calls.
        own = ModuleType("builtins")

        def importing(name: str, *details: Any, **named: Any) -> ModuleType:
            module = own if name == "builtins" else __import__(name, *details, **named)
            self._originals.keep(module)
            self._originals.keep(sys.modules.get(name) or module)
            return module

        vars(own).update(namespace["__builtins__"], __import__=importing, breakpoint=_nothing)
        self._originals.keep(own, with_classes=False)
        namespace["__builtins__"] = vars(own)
        vars(sys).update(stdout=self.output, stderr=self.output)
        vars(sys).update(settrace=_nothing, setprofile=_nothing, unraisablehook=_nothing)
        vars(sys).update(setrecursionlimit=self._set_limit, getrecursionlimit=lambda: self._limit)
        self._set_limit(self._limit)

    def _set_limit(self, limit: int) -> None:
        self._limit = limit
        self._on_limit(depth := min(int(limit), DEEPEST))
        setrecursionlimit(3 * depth + 500)  # the tracer must be the first to notice

    def _fix_chance(self) -> None:
        source, seed = random.Random(0), random.Random.seed

        def seeded(self: random.Random, a: Any = None, version: int = 2) -> None:
            seed(self, source.getrandbits(64) if a is None else a, version)

        shared = random.random.__self__  # type: ignore[attr-defined]
        random.Random.seed = seeded  # type: ignore[method-assign]
        vars(random).update(seed=shared.seed, _urandom=source.randbytes)
        vars(os).update(urandom=source.randbytes)
        random.seed()

    def _fix_clock(self) -> None:
        def now() -> float:
            self.used_clock = True
            self._elapsed += TICK
            return self._epoch + self._elapsed

        def sleep(seconds: float) -> None:
            self._elapsed += seconds

        class Datetime(datetime.datetime):
            @classmethod
            def now(cls, tz: datetime.tzinfo | None = None) -> Any:
                return cls.fromtimestamp(now(), tz)

        Datetime.__name__ = Datetime.__qualname__ = Datetime.__module__ = "datetime"
        vars(datetime).update(datetime=Datetime)
        vars(time).update(dict.fromkeys(CLOCKS, now), sleep=sleep)
        vars(time).update({f"{name}_ns": lambda: int(now() * 1e9) for name in CLOCKS})


def _nothing(*_: object) -> None:
    pass
