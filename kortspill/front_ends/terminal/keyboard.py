"""A line typed at a plain terminal, where a key either edits it or does nothing.

Left to itself the terminal shows an arrow key as ^[[A and sends that on, and may erase half of «ø».
"""

import contextlib
import os
import select
import sys
from collections.abc import Iterator

from kortspill.front_ends.streams import input_lines, without_key_codes
from kortspill.text_files import decode
from kortspill.utterance import LONGEST_UTTERANCE

ENTER, ERASE, ERASE_WORD, ERASE_LINE, END = "\r\n", "\x7f\b", "\x17", "\x15", "\x04"
#: The bytes of one key come within this of each other.
_ONE_KEY_S = 0.05


@contextlib.contextmanager
def typed_lines() -> Iterator[Iterator[str]]:
    """Give the typed lines, for any thread to await. Leaving restores the terminal's modes."""
    if sys.platform == "win32":  # Its console edits a line well.
        yield input_lines()
        return
    import termios
    import tty

    terminal = sys.stdin.fileno()
    modes = termios.tcgetattr(terminal)
    tty.setcbreak(terminal, termios.TCSANOW)
    try:
        yield _lines(_keys(terminal))
    finally:
        with contextlib.suppress(termios.error):  # It may have hung up.
            termios.tcsetattr(terminal, termios.TCSANOW, modes)


def _lines(keys: Iterator[str]) -> Iterator[str]:
    line = ""
    for key in keys:
        if key in ENTER:
            print(flush=True)
            yield line
            line = ""
        elif key == END and not line:
            return
        else:
            before, line = line, _edited(line, key)
            print("\b \b" * (len(before) - len(line)) + line[len(before) :], end="", flush=True)


def _edited(line: str, key: str) -> str:
    if key in ERASE:
        return line[:-1]
    if key == ERASE_WORD:
        return line[: line.rstrip().rfind(" ") + 1]
    if key == ERASE_LINE:
        return ""
    letter = " " if key.isspace() else key
    return line + letter if letter.isprintable() and len(line) <= LONGEST_UTTERANCE else line


def _keys(terminal: int) -> Iterator[str]:
    while typed := os.read(terminal, 1024):
        may_be_cut = b"\x1b" in typed or not typed.isascii()
        while may_be_cut and select.select([terminal], [], [], _ONE_KEY_S)[0]:
            typed += (rest := os.read(terminal, 1024))
            may_be_cut = bool(rest)
        yield from without_key_codes(decode(typed))
