"""Shipped as `asyncio`, with its tasks, futures and locks.

Pyodide brings its own event loop. The real package would import Python's loops at every start, and
with them sockets, processes and TLS, none of which a page has.
"""

# ruff: noqa: E402, F403

import sys
from types import SimpleNamespace

# `asyncio.events` imports these two for the defaults of some arguments.
_constants = SimpleNamespace(AF_UNSPEC=0, AI_PASSIVE=1, PIPE=-1)
sys.modules.update(socket=_constants, subprocess=_constants)  # type: ignore[call-overload]
from asyncio import events

del sys.modules["socket"], sys.modules["subprocess"]

from asyncio.coroutines import *
from asyncio.events import *
from asyncio.exceptions import *
from asyncio.futures import *
from asyncio.locks import *
from asyncio.queues import *
from asyncio.runners import *
from asyncio.taskgroups import *
from asyncio.tasks import *
from asyncio.timeouts import *

DefaultEventLoopPolicy = vars(events)["_BaseDefaultEventLoopPolicy"]
