"""The pygame window, with its threads and its disk."""
