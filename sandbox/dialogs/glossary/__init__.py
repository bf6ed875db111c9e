"""The subject’s words, each with a picture."""
