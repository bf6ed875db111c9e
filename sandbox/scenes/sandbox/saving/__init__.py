"""Documents to and from bytes: the gallery, lessons and the autosave."""
