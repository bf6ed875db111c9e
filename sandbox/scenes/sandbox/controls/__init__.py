"""The parts of the screen that answer to the player."""
