"""Forger’s screens."""
