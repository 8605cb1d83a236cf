"""Telling talk to the game from commands to the home, by the words of home.yaml."""

import re
from functools import cache
from typing import Any

from kortspill.lang.nb.parser.text.normalisation import normalise
from kortspill.lang.nb.parser.text.words import Clause, WordKind
from kortspill.lang.nb.resources import read_yaml
from kortspill.lang.nb.templates import bare_words
from kortspill.utterance import Situation


def language() -> str:
    return str(_words("language"))


def reply(key: str) -> str:
    return str(_words("replies")[key])


def is_never_mind(text: str) -> bool:
    """Return whether the text tells the speaker to stop listening.

    >>> is_never_mind("Nei, glem det!"), is_never_mind("Glem det, har du damer?")
    (True, False)
    """
    return re.match(_words("never_mind"), bare_words(text)) is not None


def mentions_cards(text: str) -> bool:
    """Return whether the text has a word for cards or games.

    >>> mentions_cards("Spill igjen"), mentions_cards("Spill av igjen")
    (True, False)
    """
    words = _home_phrase().sub("", bare_words(text)).split()
    return not set(words).isdisjoint(_words("card_words").split())


def mentions_the_home(text: str, situation: Situation) -> bool:
    """Return whether the text names a thing or place in the home, other than as a player's name.

    >>> mentions_the_home("Stopp eggetidtakeren", Situation())
    True
    >>> mentions_the_home("Lampe, har du toere?", Situation(names=("Lampe",)))
    False
    """
    names = [*situation.names, *(nickname for nickname, _ in situation.nicknames)]
    words = set(bare_words(text).split()) - set(bare_words(" ".join(names)).split())
    return any(map(_home_word().fullmatch, words))


def sounds_like_a_home_command(text: str, situation: Situation) -> bool:
    """Return whether the text has the form of a command to a device.

    >>> [sounds_like_a_home_command(text, Situation()) for text in ("Pause Sonos", "Pause litt")]
    [True, False]
    """
    if _home_phrase().search(bare_words(text)):
        return True
    return any(map(_is_about_a_device, normalise(text, situation).clauses[:1]))


def _is_about_a_device(clause: Clause) -> bool:
    verbs = _words("device_verbs").split()
    has_verb = any(each in verbs for word in clause.words for each in word.text.lower().split())
    # A recogniser makes no typos, so a word that had to be mended is another word.
    return has_verb and any(
        word.kind in (WordKind.FOREIGN, WordKind.STRANGER) or word.guessed for word in clause.words
    )


@cache
def _home_word() -> re.Pattern[str]:
    words = " ".join(_words("home_words").values()).split()
    return re.compile("|".join(word.replace("*", ".*") for word in words))


@cache
def _home_phrase() -> re.Pattern[str]:
    return re.compile(rf"\b({'|'.join(_words('home_phrases'))})\b")


def _words(key: str) -> Any:
    return read_yaml("home.yaml")[key]
