"""Coverage-guided fuzzing of a parser, by hand and outside CI. It needs `pip install atheris`.

python -m tests.fuzz maze|picture|queens|alphametic|permutations|link FOLDER -max_total_time=600
"""

import sys
from pathlib import Path


def main():
    import atheris

    sys.path.insert(0, "py")
    with atheris.instrument_imports(include=["backtrack"]):
        from backtrack import PuzzleError, from_link, maze, to_link
        from backtrack.core import kinds, links
        from backtrack.core.errors import AmbiguousError

        interpret_picture = maze.interpret_picture  # which imports the reader
        loaded = {name: kinds.load(name) for name in kinds.NAMES}
    from tests.samples import LINKS

    target, folder = sys.argv.pop(1), Path(sys.argv[1])

    def parse(data):
        text = data.decode(errors="replace")
        if target == "picture":
            width = data[0] % 40 + 1 if data else 1
            height = len(data) // width
            return interpret_picture(data[: width * height], width, height).puzzle
        if target == "link":  # with a sound checksum, or nothing would get past the envelope
            kind, *pairs = text.split("/")
            fields = dict(pair.partition("=")[::2] for pair in pairs)
            return from_link(str(links.Link(kind, "solve", fields)))
        return loaded[target].open(text).puzzle

    def check(data):
        puzzle = None
        try:
            puzzle = parse(data)
        except AmbiguousError as question:
            assert question.choices
        except PuzzleError:
            return
        if puzzle is not None:
            kind = kinds.kind_of(puzzle)
            assert kind.read(kind.write(puzzle)) == puzzle == from_link(to_link(puzzle, "play"))

    seeds = list(loaded[target].examples.values()) if target in loaded else []
    if target == "link":
        parsed = [links.parse(link) for link, _ in LINKS]
        seeds = ["/".join([p.kind, *map("=".join, p.fields.items())]) for p in parsed]
    folder.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds):
        (folder / f"seed-{number}").write_text(seed, "utf-8")
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
