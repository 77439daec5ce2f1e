"""Reasons that a person can follow."""
