"""Mazes in the page."""
