"""Pip, the mascot."""
