def answers_and_makes():
    """Run in CPython and in Pyodide, which must agree. It stands alone, to be sent as text."""
    from backtrack import alphametic, maze, queens
    from backtrack.core import kinds
    from backtrack.core.jobs import run

    results = []
    for kind in map(kinds.load, kinds.NAMES):
        for text in kind.examples.values():
            results.append(run(kind.solving(kind.read(text), limit=3)).as_json())
        for seed in range(3):
            results += map(kind.write, run(kind.making(seed=seed, limit=2)))
        for level in kinds.LEVELS:
            results += map(kind.write, run(kind.making(seed=2, level=level)))
    for style in maze.STYLES:
        results += map(maze.write, maze.make(seed=7, style=style, loops=0.1, farthest=True))
    results.append(queens.solve(queens.Board(11), fundamental=True).as_json())
    results.append(queens.solve(queens.Board(60), random=True, seed=7).as_json())
    fractions = alphametic.read("A/BC + D/EF + G/HI = 1")
    results.append(alphametic.solve(fractions, count=True).as_json())
    return results
