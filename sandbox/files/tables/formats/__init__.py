"""From bytes or pasted text to a grid of cells."""
