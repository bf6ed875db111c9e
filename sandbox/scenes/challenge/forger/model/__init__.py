"""The rules of Forger, and its puzzles. Nothing here draws or saves."""
