"""The challenge: six kinds of round, and the ways to play them."""
