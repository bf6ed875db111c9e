"""Opening tables and lessons in the window."""
