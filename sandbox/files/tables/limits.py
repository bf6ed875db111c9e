"""How much the reader takes, and the refusal of anything more."""

from sandbox.files.tables.choices import TableError

MAX_BYTES = 200_000_000
MAX_ROWS = 2_000_000
MAX_COLUMNS = 16_384
MAX_LINE = 1_000_000  # characters
MAX_CELLS = 50_000_000
MAX_SHEET_CELLS = 10_000_000  # a sheet is held whole, at 32 bytes a cell, empty or not
MAX_UNPACKED_BYTES = 500_000_000

ROOM_FOR_TITLES = 1_000


def too_large() -> TableError:
    return TableError(f"It is larger than the limit of {MAX_BYTES // 10**6} MB.")


def check_extent(rows: int, columns: int, max_cells: int = MAX_CELLS) -> None:
    if rows > MAX_ROWS + ROOM_FOR_TITLES:
        raise TableError(f"It has more than the limit of {MAX_ROWS:,} rows.")
    if columns > MAX_COLUMNS:
        raise TableError(f"It has more than the limit of {MAX_COLUMNS:,} columns.")
    if rows * columns > max_cells:
        raise TableError(
            f"Its cells reach across {rows:,} rows and {columns:,} columns, "
            f"past the limit of {max_cells:,} cells."
        )
