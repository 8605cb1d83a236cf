"""Marking a transcript as unsure, since only text passes from recogniser to conversation."""

MARK = "(?)"


def marked(text: str) -> str:
    """Return the text, marked as unsure. The mark alone is speech with no known words."""
    return f"{text} {MARK}".strip()


def unmarked(text: str) -> tuple[str, bool]:
    """Return the words without the mark, and whether they are sure."""
    text = text.strip()
    return text.removesuffix(MARK).strip(), not text.endswith(MARK)
