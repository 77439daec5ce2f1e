"""Learners' programs: run, trace and judge them. Nothing here knows of the browser."""
