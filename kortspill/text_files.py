"""Text files that people write, as their editors save them."""

import math
from pathlib import Path

#: What editors and spreadsheets save Norwegian as, the hardest to fit by chance first.
ENCODINGS = ["utf_16", "utf_8", "cp1252"]


def read_text(path: Path, largest: int) -> str:
    """Raises `OSError`, or `ValueError` for what is not text or has more bytes than `largest`."""
    with path.open("rb") as file:
        content = file.read(largest + 1)
    if len(content) > largest:
        raise ValueError(f"it is larger than {largest:,} bytes")
    from charset_normalizer import from_bytes

    # Left to judge by the look of it, the library takes some UTF-8 for Windows-1252.
    readings = from_bytes(content, cp_isolation=ENCODINGS, threshold=math.inf)
    text = min(readings, key=lambda each: ENCODINGS.index(each.encoding), default=None)
    if text is None or "\0" in str(text):
        raise ValueError("it is not text in UTF-8, UTF-16 or Windows-1252")
    return str(text)
