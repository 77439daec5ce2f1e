"""Mazes as a programming exercise."""

from backtrack.core.exercises import ANSWERS, Exercise, samples_in
from backtrack.maze.exercise.given import CONVENTIONS, as_given, misfit, names, refusal, remark
from backtrack.maze.exercise.rules import RULES
from backtrack.maze.model import Maze

EXERCISE: Exercise[Maze] = Exercise(
    call="solve(maze, start, goal)",
    answer="one",
    answers=ANSWERS,
    conventions=CONVENTIONS,
    flags={"wall": ("0", "1")},
    refusal=refusal,
    as_given=as_given,
    names=names,
    misfit=misfit,
    remark=remark,
    sample=samples_in(__name__),
    rules=RULES,
    arguments={
        r"maze|grid|mat(rix)?|board|arr|lab\w*": "maze",
        r"start|source|src|begin|origin|entrance|pos(ition)?|cur(r|rent)?|cell": "start",
        r"goal|end|dest(ination)?|dst|target|finish|exit": "goal",
        r"(s|start_?|source_?|src_?)(r|row|x|i)": "start[0]",
        r"(s|start_?|source_?|src_?)(c|col|column|y|j)": "start[1]",
        r"(e|g|end_?|goal_?|dest\w*)(r|row|x|i)": "goal[0]",
        r"(e|g|end_?|goal_?|dest\w*)(c|col|column|y|j)": "goal[1]",
        r"n|rows|h|height|size": "rows",
        r"cols|columns|w|width": "columns",
    },
)
