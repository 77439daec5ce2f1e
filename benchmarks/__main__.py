"""Print the table of docs/performance.md: `python -m benchmarks [SUBJECT...]`."""

import sys
from importlib import import_module

from benchmarks.measure import HERE

SUBJECTS = (
    "alphametic",
    "skeletons",
    "queens",
    "counting",
    "regions",
    "maze",
    "routes",
    "shapes",
    "permutations",
    "levels",
    "page",
    "editing",
    "code",
    "startup",
)


def main() -> None:
    sys.path.insert(0, str(HERE.parent / "py"))
    print("| Work | Beside | Ours | Theirs | Result | Target |\n|---|---|---|---|---|---|")
    for subject in sys.argv[1:] or SUBJECTS:
        for row in import_module(f"benchmarks.{subject}").rows():
            target = row.target + {True: ": met", False: ": **missed**", None: ""}[row.met]
            cells = row.work, row.beside, row.ours, row.theirs, row.result, target
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":  # the processes of an executor may import this file
    main()
