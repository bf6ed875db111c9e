"""The front ends: each gives the app a host."""
