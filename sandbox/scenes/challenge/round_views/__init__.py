"""How each kind of round is shown: aiming, the reveal, and its lesson."""
