"""Standard input and output, whatever the locale."""

import codecs
import io
import json
import os
import re
import sys
from collections.abc import Iterator, Mapping

from kortspill.text_files import decode
from kortspill.utterance import LONGEST_UTTERANCE

# Enough bytes for a line just over the limit, in any encoding.
_MOST_BYTES = 4 * (LONGEST_UTTERANCE + 2)
#: What an arrow, Delete, a function key or Alt with a letter sends.
_KEY_CODE = re.compile(r"\x1b+(\[\[?[0-?]*[$@-~]?|O[0-9]*[ -~]?|[^\x00-\x1f\x7f])?")


def prepare_output() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_ascii = codecs.lookup(stream.encoding).name == "ascii"
            stream.reconfigure(encoding="utf-8" if is_ascii else None, errors="replace")


def is_dumb_terminal() -> bool:
    """Return whether the terminal would show its control codes as text."""
    return os.environ.get("TERM", "").lower() in ("dumb", "unknown")


def print_json(fields: Mapping[str, object]) -> None:
    line = json.dumps(fields, ensure_ascii=False)
    # Legal in JSON, but some readers take them for the end of a line.
    for separator in "\u2028\u2029\x85":
        line = line.replace(separator, f"\\u{ord(separator):04x}")
    sys.stdout.buffer.write(line.encode("utf-8", "replace") + b"\n")
    sys.stdout.buffer.flush()


def input_lines() -> Iterator[str]:
    """Yield each line of standard input. One over the limit is cut short, but stays over it."""
    if sys.stdin is None:
        return
    # A reader of our own, since Python aborts at exit if a thread is waiting in sys.stdin's.
    source = io.BufferedReader(sys.stdin.buffer.raw)  # type: ignore[union-attr]
    while line := source.readline(_MOST_BYTES):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = source.readline(_MOST_BYTES)
        yield without_key_codes(decode(line)).rstrip("\r\n")[: LONGEST_UTTERANCE + 1]


def without_key_codes(text: str) -> str:
    """Remove keys' escape codes, or the A that ends an arrow key's would be read as an ace."""
    return _KEY_CODE.sub("", text)


def key_code_length(text: str) -> int:
    """Return the length of the escape code that the text begins with, or 0."""
    return code.end() if (code := _KEY_CODE.match(text)) else 0


def decode_argument(argument: str) -> str:
    return decode(os.fsencode(argument))


def printable(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text)
