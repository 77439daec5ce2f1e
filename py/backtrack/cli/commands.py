"""What each command does."""

import io
import json
import signal
import sys
from argparse import Namespace
from collections.abc import Sequence
from concurrent.futures import Executor
from contextlib import ExitStack

from backtrack.cli.arguments import as_flags, given, parser
from backtrack.cli.terminal import fall_silent, is_closed_pipe, progress_line, read_file, tell
from backtrack.core import kinds, limits
from backtrack.core.answers import Answer, Status, settle, undecided
from backtrack.core.errors import AmbiguousError, PuzzleError
from backtrack.core.jobs import OutOfTime, run

EXIT = {Status.SOLVED: 0, Status.IMPOSSIBLE: 1, Status.UNDECIDED: 3}
BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141
NOTHING_MADE = "No puzzle with exactly one solution can be made from that."


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # as `--file` reads it, on Windows too
    try:
        return _obey(argv)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        fall_silent()
        return PIPE_CLOSED


def _obey(argv: Sequence[str] | None) -> int:
    try:
        arguments = parser("check" in (sys.argv if argv is None else argv)).parse_args(argv)
        command = {"make": _make, "check": _check, "serve": _site, "build": _site}
        return command.get(arguments.command, _solve)(arguments)
    except PuzzleError as error:
        tell(f"backtrack: {error}")
        for label, options in error.choices.items() if isinstance(error, AmbiguousError) else ():
            tell(f"  {label}: {as_flags(options)}")
        return BAD_INPUT
    finally:
        sys.stdout.flush()  # after --help too, so that a closed pipe shows here


def _solve(arguments: Namespace) -> int:
    kind = kinds.load(arguments.command)
    text = arguments.text if arguments.file is None else read_file(arguments.file)
    reading = kind.open(text, **given(arguments, kind.read_options))
    puzzle, options = reading.puzzle, given(arguments, kind.solve_options)
    chosen = [option for option in kind.solve_options if option.name in options]
    if reading.note:
        tell(reading.note)
    if arguments.link:
        field = "search" if arguments.mode == "watch" else "method"
        extras = {field: arguments.algorithm} if arguments.algorithm else {}
        extras |= {option.name: "1" for option in chosen if option.in_link}
        link = _link(puzzle, arguments.mode, **extras)
        print(json.dumps({"link": link}) if arguments.json else link)
        return 0
    seconds = arguments.seconds or kind.time_limit(puzzle, **options)
    counting = any(option.counts for option in chosen)
    with ExitStack() as stack:
        if counting and kind.takes_executor:
            options["executor"] = stack.enter_context(_all_cores())
        job = kind.solving(puzzle, algorithm=arguments.algorithm, limit=arguments.limit, **options)
        watch = stack.enter_context(progress_line())
        answer = settle(job, seconds, kind.answer_type, counting, watch)
    print(json.dumps(answer.as_json()) if arguments.json else kind.show(puzzle, answer))
    return EXIT[answer.status]


def _all_cores() -> Executor:
    from concurrent.futures import ProcessPoolExecutor  # slower to import than most puzzles

    # Ctrl-C reaches every process. Only this one should answer it.
    return ProcessPoolExecutor(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))


def _make(arguments: Namespace) -> int:
    kind = kinds.load(arguments.kind)
    made: list[str] = []
    write = kind.write_line if arguments.json and kind.write_line else kind.write

    def publish(puzzle: object) -> None:
        text = _link(puzzle, arguments.mode) if arguments.link else write(puzzle)
        if not arguments.json:
            print(("\n" if made and "\n" in text else "") + text.rstrip("\n"), flush=True)
        made.append(text)

    options = given(arguments, kind.make_options)
    seconds = arguments.seconds or limits.SECONDS
    try:
        with progress_line(publish) as watch:
            run(kind.making(seed=arguments.seed, limit=arguments.limit, **options), seconds, watch)
        answer = Answer(Status.SOLVED) if made else Answer(Status.IMPOSSIBLE, NOTHING_MADE)
    except OutOfTime:
        answer = undecided(Answer, seconds)
    if arguments.json:
        print(json.dumps(answer.as_json() | {"puzzles": made}))
    elif answer.reason:
        tell(answer.reason)
    return EXIT[answer.status]


def _check(arguments: Namespace) -> int:
    from backtrack.cli.checking import check  # only this command needs the judge

    return check(arguments)


def _site(arguments: Namespace) -> int:
    from backtrack import site  # only these two commands need it

    try:
        if arguments.command == "build":
            site.build(arguments.directory, arguments.url)
        else:
            site.serve(arguments.port, not arguments.no_browser)
    except site.SiteError as error:
        tell(f"backtrack: {error}")
        return BAD_INPUT
    return 0


def _link(puzzle: object, mode: str, **extras: str) -> str:
    link = kinds.to_link(puzzle, mode, **extras)
    limits.check(len(link), limits.LINK_CHARACTERS, "characters in a link; send the file instead")
    return link
