"""Test my code, and Check my answer.

trial       a small puzzle that a program is tested on
outcome     what came of one call: a value and some output, or a crash
voice       the lines of that output that were printed from one place in the program
finding     what is wrong with an answer, and where
convention  another way to pose the puzzle, such as 1 for a wall; it must be declared
habit       another way to answer, such as listing repeats; it need not be

`handle` runs the program, wherever that is safe, and knows nothing of the puzzles. `judge` asks it
for outcomes and applies the rules itself, so a program has no say in its own verdict.
"""

from .answers import Report as Report, check_answer as check_answer, checking as checking
from .calling import handle as handle
from .suggesting import suggest as suggest
from .testing import judge as judge
from .verdicts import Verdict as Verdict
