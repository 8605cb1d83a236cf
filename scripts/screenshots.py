"""Draw the pictures in docs/ from the running program. Needs the `test` extra.

python -m scripts.screenshots
"""

import os
import tempfile
from html import escape
from pathlib import Path
from typing import Any

from tests.terminal import Terminal

DOCS = Path(__file__).parent.parent / "docs"
CELL_WIDTH, CELL_HEIGHT = 9, 18
BACKGROUND, FOREGROUND = "1c1c1c", "e4e4e4"
UPPER_HALF = "▀"
NAMED = {"cyan": "5fd7d7", "brown": "d7af00", "brightbrown": "ffff5f", "brightred": "ff5f5f"}


def as_svg(screen: Any) -> str:
    width, height = screen.columns * CELL_WIDTH, screen.lines * CELL_HEIGHT
    parts = [f'<rect width="{width}" height="{height}" fill="#{BACKGROUND}"/>']
    for row in range(screen.lines):
        for column in range(screen.columns):
            cell, x, y = screen.buffer[row][column], column * CELL_WIDTH, row * CELL_HEIGHT
            if cell.bg != "default":
                size = f'width="{CELL_WIDTH}" height="{CELL_HEIGHT}"'
                parts.append(f'<rect x="{x}" y="{y}" {size} fill="#{cell.bg}"/>')
            if cell.data == UPPER_HALF:  # The animals' pixels, which a font would leave gaps in.
                size = f'width="{CELL_WIDTH}" height="{CELL_HEIGHT // 2}"'
                parts.append(f'<rect x="{x}" y="{y}" {size} fill="#{cell.fg}"/>')
            elif cell.data.strip():
                colour = FOREGROUND if cell.fg == "default" else NAMED.get(cell.fg, cell.fg)
                style = f'fill="#{colour}"' + ' font-weight="bold"' * cell.bold
                parts.append(f'<text x="{x}" y="{y + 14}" {style}>{escape(cell.data)}</text>')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-size="15"'
        ' font-family="DejaVu Sans Mono, monospace" shape-rendering="crispEdges">'
        f"{''.join(parts)}</svg>\n"
    )


def draw(name: str, terminal: Terminal, *lines: str) -> None:
    """Type each line when the hand is shown, and save the screen after the last."""
    for line in lines:
        terminal.wait_for("Din hånd")
        terminal.type(line)
        terminal.wait_for(f"› {line} ")
    terminal.wait_for("Din hånd")
    (DOCS / name).write_text(as_svg(terminal.screen), encoding="utf-8")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["KORTSPILL_HOME"] = home
        players = ("-p", "Kari", "-p", "Petter:normal")
        with Terminal("hopp-i-havet", *players, "--quick", "--seed", 12, rows=19) as terminal:
            draw("repl.svg", terminal, "Petter, har du noen konger?", "haru no damer, nei tiere?")
        child = ("-p", "Ola:child", "-p", "Petter:easy", "--audio-out", Path(home, "speech.wav"))
        rules = ("--rule=deck=animals", "--rule=hand=4")
        with Terminal("hopp-i-havet", *child, *rules, "--seed", 12, rows=22) as terminal:
            draw("child.svg", terminal, "nei")  # To the lesson.


if __name__ == "__main__":
    main()
