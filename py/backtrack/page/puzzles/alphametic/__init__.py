"""Alphametics in the page."""
