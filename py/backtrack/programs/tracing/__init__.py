"""Step through a learner's program, forward and back. docs/tracing.md tells how.

The page holds a `replay.Replay`. It asks `service.handle`, which runs in the sandbox.

step     a stretch of one line: it ends where another line begins, or where a call returns
moment   all that is shown after one step
window   the neighbouring moments that one run records
mark     a checksum of a moment and of the way to it, by which two runs are compared
board    the pieces that a variable puts on the puzzle
"""
