"""Decides how a cloud is drawn, for every back end."""
