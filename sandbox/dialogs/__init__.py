"""Screens that any scene can ask for."""
