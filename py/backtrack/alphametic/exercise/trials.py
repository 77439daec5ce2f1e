"""The sums that a program is tested on: up to five letters, so that a brute force can do them.

Among them are sums that need a 0, a leading 9 or a carry of 2, and sums that are impossible but for
a leading zero, a shared digit or a dropped carry. No solution makes a word of one letter 0, as
people differ on whether that is allowed.
"""

from collections.abc import Collection
from functools import cache

from backtrack.alphametic.model import Alphametic
from backtrack.core.exercises import Conventions

SUMS = """
    A+A=B  A+A+A=B  A+A=BB  A+B=AB  A+AB=A  A+B+A=A  A+AB=AA  AB+A=AA  A+A+A=BA  A+B+AA=B
    AAB+B=AAA  AB+BA+B=BBB  ABB+BB=BBA

    A+B=C  A+A=BC  A+AB=C  A+B=AC  A+B=BC  A+B+C=A  A+BC=B  A+BC=C  A+AA=BC  A+AB=BC  A+B+B=BC
    AA+B=AC  AB+A=AC  A+B+AB=C  A+A+AB=CA  A+B+A+B=CC  A+BA=CAB  AB+A=BCC  AB+B=CBA  A+AAA=ABC
    AB+AC=CBA  ABB+C=CAA  A+BB+B+BA=AC  AAB+A=BCCC  ABB+CBB=CCC  ABA+CBC=CBCB

    A+B=CD  A+AB=CD  AB+C=DB  A+BC=DAB  AB+AC=AD  AB+CD=AA  TO+GO=OUT  A+ABC=ABD  AA+B+C=DD
    ABB+B=CAD  A+B+AAC=CDD

    A+BCD=BEC  ABB+CD=CDE  ABC+D=EAAA  AB+AB+CDB=EEEC  ABCC+D+EDD=ADCB
"""


@cache
def _sums() -> list[Alphametic]:
    return [Alphametic(text) for text in SUMS.split()]


def trials(_: str, conventions: Conventions, __: Collection[str]) -> list[Alphametic]:
    only_pairs = "two-words" in conventions
    return [puzzle for puzzle in _sums() if not only_pairs or puzzle.text.count("+") == 1]
