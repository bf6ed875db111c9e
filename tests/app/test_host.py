import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_everything_plays_and_saves_with_no_pygame_lock_or_thread(home):
    command = [sys.executable, "-m", "tests.app.bare_host"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr) == ("played\n", "")
