"""The command line: arguments and printing."""

from backtrack.cli.commands import main

__all__ = ["main"]
