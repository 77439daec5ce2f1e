"""The process in which `backtrack check` runs a program: a line of JSON in, and lines of it out."""

import json
import os
import sys
from contextlib import suppress

from backtrack.programs.judging import handle

MOST_BYTES = 2**31


def serve() -> None:
    # The program gets none of the real streams, so it cannot garble them by accident.
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    for stream in 0, 1:
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)

    def send(**message: object) -> None:
        print(json.dumps(message), file=replies, flush=True)

    _limit_memory()
    for line in requests:
        send(reply=handle(json.loads(line), lambda report: send(report=report)))


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS refuses
            resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))


if __name__ == "__main__":
    serve()
