"""Tab completion of phrases and names."""

from collections.abc import Callable, Iterator
from itertools import takewhile

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from kortspill.lang.nb.suggestions import completions
from kortspill.lang.nb.templates import bare_words
from kortspill.utterance import Situation


class PhraseCompleter(Completer):
    """Completes phrases and names. It knows no hand, so it is safe on a shared screen."""

    def __init__(self, situation: Callable[[], Situation]) -> None:
        self._situation = situation

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        typed = bare_words(document.text_before_cursor).split()
        begun = typed.pop() if document.char_before_cursor.isalnum() and typed else ""
        situation = self._situation()
        endings = _endings(completions(situation), typed, begun)
        # «har du noen …» is a sentence too, without the name in front.
        nameless = [
            text.removeprefix(f"{n} ")
            for text in completions(situation)
            for n in situation.names[:1]
        ]
        names = [name for name in situation.names if name.lower().startswith(begun)]
        for text in _up_to_next_choice(endings or _endings(nameless, typed, begun)) or names:
            yield Completion(text, -len(begun))


def _endings(sentences: list[str], typed: list[str], begun: str) -> list[list[str]]:
    endings = []
    for words in map(str.split, sentences):
        said, rest = [bare_words(word) for word in words[: len(typed)]], words[len(typed) :]
        if said == typed and rest and rest[0].lower().startswith(begun):
            endings.append(rest)
    return endings


def _up_to_next_choice(endings: list[list[str]]) -> list[str]:
    """Suggest each next word, carried on for as long as there is just one way."""
    by_first: dict[str, list[list[str]]] = {}
    for ending in endings:
        by_first.setdefault(ending[0], []).append(ending)
    suggestions = []
    for group in by_first.values():
        shared = [words[0] for words in takewhile(_agree, zip(*group, strict=False))]
        goes_on = any(len(ending) > len(shared) for ending in group)
        suggestions.append(" ".join(shared) + " " * goes_on)
    return suggestions


def _agree(words: tuple[str, ...]) -> bool:
    return len(set(words)) == 1
