"""Only text passes from the recogniser to the conversation, so doubt travels as a mark on it."""

MARK = "(?)"


def marked(text: str) -> str:
    """The mark alone is speech with no known words."""
    return f"{text} {MARK}".strip()


def unmarked(text: str) -> tuple[str, bool]:
    """The words, and whether they are sure."""
    text = text.strip()
    return text.removesuffix(MARK).strip(), not text.endswith(MARK)
