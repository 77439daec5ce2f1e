"""Editing a maze by hand."""
