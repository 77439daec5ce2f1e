"""A program has the process to itself while it runs, and leaves it as it was."""

import decimal
import linecache
import logging
import sys
import threading
import warnings

import pytest

from backtrack.programs import judging, running, sandboxed
from tests.unit.programs.judging.bench import textbook, verdict
from tests.unit.programs.tracing.driving import END, do, ended

DOCTEST = '''\
import doctest
def one():
    """
    >>> one()
    2
    """
    return 1
print(doctest.testmod())
'''
UNITTEST = """\
import unittest
class Sums(unittest.TestCase):
    def test_right(self):
        self.assertEqual(1 + 1, 2)
    def test_wrong(self):
        self.assertEqual(1 + 1, 3)
unittest.main()
"""
LOOKS_AT_ITSELF = """\
import inspect, pickle, sys
class Cell: pass
def f(): pass
print(inspect.getsource(Cell) + inspect.getsource(f), end="")
print(type(pickle.loads(pickle.dumps(Cell()))) is Cell, sys.argv)
"""
CHANGES_SETTINGS = """\
import decimal, logging, sys, warnings
logging.basicConfig(stream=sys.stdout)
logging.warning("x")
log = logging.getLogger().getChild("own")
log.addHandler(logging.StreamHandler(sys.stdout))
log.error("y")
print(len(log.handlers), decimal.getcontext().prec, "mine" in sys.path)
logging.disable()
decimal.getcontext().prec = 3
sys.path.append("mine")
warnings.simplefilter("ignore")
"""


def process():
    modules = sys.modules["__main__"], sys.modules.get(running.MODULE)
    logs = logging.root, [*logging.root.handlers], logging.Logger.manager.disable
    settings = [*sys.argv], [*sys.path], [*warnings.filters], decimal.getcontext().prec
    return modules, logs, settings, running.FILENAME in linecache.cache


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        (DOCTEST, "TestResults(failed=1, attempted=1)\n"),
        (LOOKS_AT_ITSELF, "class Cell: pass\ndef f(): pass\nTrue ['program.py']\n"),
        (CHANGES_SETTINGS, "WARNING:root:x\ny\nERROR:own:y\n1 28 False\n"),
    ],
)
def test_every_run_prints_what_python_would(source, printed):
    before = process()
    assert ended(source).now.output.endswith(printed)
    request = {"source": source, "call": "N = n", "puzzles": ["{'n': 1}", "{'n': 2}"]}
    first, second = judging.handle(request, lambda _: None)["outcomes"]
    assert first["printed"] == second["printed"] and first["printed"].endswith(printed)
    assert process() == before


def test_unit_tests_run_and_can_be_stepped_through_again():
    replay = ended(UNITTEST)
    last = replay.now
    assert "Ran 2 tests" in last.output and last.output.endswith("FAILED (failures=1)\n")
    assert "self.assertEqual(1 + 1, 3)" in last.output
    do(replay.go(0))
    do(replay.go(END))
    assert replay.now == last == ended(UNITTEST).now


@pytest.mark.parametrize(
    "tests", [UNITTEST, DOCTEST.replace("one()\n", "solve.__code__ = one.__code__\n")]
)
def test_the_judge_skips_the_tests_of_a_program(tests):
    assert verdict("queens", textbook("queens") + tests).status == "right"


@pytest.mark.parametrize(
    ("module", "missing"), [("collections.nope", "collections.nope"), ("nope.inner", "nope")]
)
def test_the_module_that_is_missing_is_named(module, missing):
    said = ended(f"import {module}").now.words.detail
    assert said == f"Line 1 imports {missing}, which is not available here."


def test_what_the_sandbox_lacks_is_no_fault_of_the_program(monkeypatch):
    monkeypatch.setattr(threading.Thread, "start", None)  # so that it is put back
    sandboxed.refuse(threading.Thread, "start", "a second thread")
    source = "import threading\ndef solve(n):\n    threading.Thread().start()"
    said = "Line 3 needs a second thread, which is not available here."
    assert ended(source, "solve(n)").now.words.detail == said
    found = verdict("queens", source)
    assert found.status == "unchecked" and said in str(found.words)
