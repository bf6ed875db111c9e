"""Documents to and from disk: the gallery, lessons, the autosave and the exported table."""
