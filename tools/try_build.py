"""Check that an installed or portable `least-squares` plays with all its assets.

python tools/try_build.py PATH_TO_THE_COMMAND
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

LESSONS = Path(__file__).parent.parent / "assets" / "lessons"


def main(command: str, terminal: str | None = None) -> None:
    """`terminal` is the program that a typed command reaches, if that is another."""

    def output(*arguments: object, program: str = command) -> str:
        line = [program, *map(str, arguments)]
        pipes = {"stdin": subprocess.DEVNULL, "capture_output": True}
        done = subprocess.run(line, text=True, errors="replace", timeout=120, **pipes)
        if done.returncode:
            sys.exit(f"{' '.join(line)} failed: {done.stderr}")
        return done.stdout

    scenes = output("--help").rpartition("scenes: ")[2].strip().split(", ")
    with tempfile.TemporaryDirectory() as folder:
        table, picture = Path(folder, "data.csv"), Path(folder, "picture.png")
        table.write_bytes("Größe;y\n1,0;2\n2,0;5\n3,0;4\n6,0;9\n".encode("cp1252"))
        fit = json.loads(output("fit", table, "--json"))
        assert abs(fit["slope"] - 9 / 7) < 1e-12 and 0 < fit["p_slope"] < 0.1, fit
        assert "1.28" in output("fit", table, program=terminal or command), "fit printed no slope"
        starts = [["--scene", scene] for scene in scenes] + [[table], [min(LESSONS.iterdir())]]
        for start in starts:
            output(*start, "--screenshot", picture)
            assert picture.stat().st_size > 10_000, f"{start} drew next to nothing"
            picture.unlink()
    print(f"{output('--version').strip()}: fit and {len(starts)} screens work")


if __name__ == "__main__":
    main(sys.argv[1])
