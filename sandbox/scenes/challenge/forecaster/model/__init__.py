"""Forecaster’s rules. Both axes run from 0 to 1 here; a client’s units are only for show."""
