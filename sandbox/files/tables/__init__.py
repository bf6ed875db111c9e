"""The one reader: any ordinary table, from a file or a paste, into a data set.

bytes → a grid (formats) → a table (structure) → numbers and dates (values) → a reading.
"""

from sandbox.files.tables.choices import AmbiguityError, Choices, TableError
from sandbox.files.tables.reading import OPENING_SHARE, Reading, read_pair, read_table
from sandbox.files.tables.source import read_dataset
from sandbox.files.tables.structure.pairing import choose_pair
from sandbox.files.tables.structure.table import FoundTable, TableSource, open_table

# What the picker lists. The reader itself goes by content, never by name.
SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".dat", ".prn", ".xlsx", ".xlsm", ".xls", ".ods")
