"""Decides how a cloud is drawn, for every back end.

Its caches count entries, not frames: a partial repaint can skip a cloud for many frames.
"""
