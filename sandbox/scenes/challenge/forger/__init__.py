"""Forger: puzzles in which a few changed points make the machine say something."""
