"""Reading text files in the encodings that people's editors and terminals use."""

import codecs
import re
from contextlib import suppress
from pathlib import Path

#: Tried in order, after any byte order mark. The last fits all bytes, so nothing is guessed.
ENCODINGS = ["utf-8", "cp1252", "latin-1"]
_NOT_TEXT = re.compile(r"[\0\x80-\x9f]")


def decode(content: bytes) -> str:
    """Turn UTF-8, UTF-16 or Windows-1252 into text.

    >>> decode("Åse".encode("cp1252"))
    'Åse'
    """
    with suppress(UnicodeDecodeError):  # Spares the first «å» the import.
        return content.decode("utf-8-sig")
    if content in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return ""  # An emptied file, which the library takes for a fault.
    from bs4.dammit import UnicodeDammit

    return UnicodeDammit(content, user_encodings=ENCODINGS).unicode_markup or ""


def read_text(path: Path, largest: int) -> str:
    """Read a text file of at most `largest` bytes.

    Raises `OSError`, or `ValueError` if it is larger or is not text.
    """
    with path.open("rb") as file:
        content = file.read(largest + 1)
    if len(content) > largest:
        raise ValueError(f"it is larger than {largest:,} bytes")
    if _NOT_TEXT.search(text := decode(content)):
        raise ValueError("it is not text in UTF-8, UTF-16 or Windows-1252")
    return text
