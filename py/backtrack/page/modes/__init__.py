"""Solve, Watch and Play, each written once for every puzzle."""
