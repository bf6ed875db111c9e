"""Bytes to text. A short table cannot tell its code page, so none is guessed."""

from math import inf

from sandbox.files.tables.choices import TableError, quoted

WESTERN = "cp1252"
CODE_PAGES = {
    WESTERN: "Windows-1252",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "cp1258": "Vietnamese",
    "cp874": "Thai",
    "cp932": "Japanese",
    "gb18030": "Simplified Chinese",
    "cp950": "Traditional Chinese",
    "cp949": "Korean",
    "mac_roman": "Mac Roman",
    "cp850": "DOS Western",
}


class EncodingError(TableError):
    """Another encoding may cure it."""

    def __init__(self, tried: str) -> None:
        cause = f"Its text is not {tried}."
        cure = "Name its encoding, as in --encoding cp932, or save it as CSV UTF-8."
        super().__init__(f"{cause} {cure}", f"{cause} Choose its encoding.")


def page_name(encoding: str) -> str:
    return CODE_PAGES.get(encoding, encoding)


def decoded(content: bytes, encoding: str | None, usual: str) -> tuple[str, str]:
    """The text and its code page, if it has one: `encoding`, or Unicode, or else `usual`."""
    if encoding:
        try:
            return content.decode(encoding), encoding
        except LookupError:
            raise TableError(f"There is no encoding called {quoted(encoding)}.") from None
        except ValueError:
            raise EncodingError(page_name(encoding)) from None
    from charset_normalizer import from_bytes

    # A table is not prose, and judged as prose a UTF-8 minus loses to its Windows-1252 garble.
    # With no text to judge and no threshold, the first encoding that is valid wins.
    unicode = ["ascii", "utf_8", "utf_16"]
    tried = [*unicode, usual]
    match = from_bytes(content, steps=1, chunk_size=1, threshold=inf, cp_isolation=tried).best()
    if match is None:
        raise EncodingError(f"Unicode or {page_name(usual)}")
    return str(match), "" if match.encoding in unicode else usual
