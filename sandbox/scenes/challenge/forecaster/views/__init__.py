"""Forecaster’s screens."""
