"""The puzzles, from easy to devious. All their data are made up.

After changing one, run tools/forge.py to find its best known solution again.
"""

from sandbox.scenes.challenge.forger.model.puzzles import audits, correlations, levers, studies

SHELVES = {
    "Bend the line": levers.PUZZLES,
    "Fiddle the fit": correlations.PUZZLES,
    "Rig the study": studies.PUZZLES,
    "Pass the audit": audits.PUZZLES,
}
PUZZLES = tuple(puzzle for shelf in SHELVES.values() for puzzle in shelf)
