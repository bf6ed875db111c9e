"""The steps of tools/web.py."""
