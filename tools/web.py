"""Build the browser version: dist/web/ for a static host, and dist/least-squares.html.

uv run --group web tools/web.py [--serve [PORT]]
"""

import argparse
from contextlib import suppress
from pathlib import Path

from web_build.bundle import build
from web_build.server import server
from web_build.sources import ROOT


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="in place of dist/")
    parser.add_argument(
        "--serve", type=int, nargs="?", const=8000, metavar="PORT", help="then serve on localhost"
    )
    options = parser.parse_args()
    first_frame, single = build(options.out)
    print(f"{options.out / 'web'}: {first_frame / 1e6:.2f} MB to the first frame")
    print(f"{options.out / 'least-squares.html'}: {single / 1e6:.2f} MB")
    if options.serve is None:
        return
    try:
        serving = server(options.out / "web", options.serve)
    except OSError as error:
        raise SystemExit(f"Cannot serve on port {options.serve}: {error.strerror}.") from None
    with serving, suppress(KeyboardInterrupt):
        print(f"Serving http://localhost:{serving.server_port}/ until Ctrl+C", flush=True)
        serving.serve_forever()


if __name__ == "__main__":
    main()
