"""A first guess at how to call a program and what it answers, from its text alone."""

from .calls import suggest as suggest
