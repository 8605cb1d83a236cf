"""The words of sound.yaml: voices to look for, respellings, and notices about faults."""

import re
import sys
from collections.abc import Iterable
from functools import cache
from typing import Any

from kortspill.lang.nb.resources import read_yaml
from kortspill.utterance import Situation


def languages() -> list[str]:
    return list(_data()["languages"])


def piper_voice() -> str:
    return str(_data()["piper_voice"])


def whisper_models() -> list[str]:
    return list(_data()["whisper"]["models"])


def for_whisper(key: str) -> str:
    return str(_data()["whisper"][key])


def for_upgrade(key: str, parts: Iterable[str] = (), **facts: object) -> str:
    """
    >>> for_upgrade("starting", ["piper", "whisper"])
    'Jeg henter Piper og NB-Whisper.'
    """
    upgrade = _data()["upgrade"]
    about = [upgrade["parts"][part] for part in parts]
    listed = {
        fact: upgrade["and"].join(each[fact] for each in about)
        for fact in ("name", "gain", "terms")
    }
    return str(upgrade[key].format(**listed, **facts))


def as_written(spoken: str, names: Iterable[str]) -> str:
    """
    >>> as_written("ole martin har du sjuere", ["Ole", "Ole Martin"])
    'Ole Martin, har du sjuere?'
    """
    whisper = _data()["whisper"]
    address, rest = "", spoken
    for name in sorted(names, key=len, reverse=True):
        said = " ".join(re.findall(r"\w+", name)).title()
        rest = re.sub(rf"\b{said.lower()}\b", said, rest) if said else rest
        if any(f"{rest} ".startswith(f"{said} {word} ") for word in whisper["after_a_name"]):
            address, rest = f"{said}, ", rest.removeprefix(f"{said} ")
    mark = "?" if rest.partition(" ")[0] in whisper["question_words"] else "."
    written = address + rest + mark
    return written[0].upper() + written[1:]


def greeting() -> str:
    return str(_data()["doctor"]["greeting"])


def trial_sentences() -> list[tuple[str, Situation]]:
    doctor = _data()["doctor"]
    return [
        (sentence, Situation(game, tuple(doctor["names"])))
        for game, sentences in doctor["sentences"].items()
        for sentence in sentences
    ]


def respell(text: str, engine: str) -> str:
    """Rewrite a text so that this speech engine says it rightly."""
    if engine == "piper":
        return respell_for_piper(text)
    return respell_for_espeak(text) if engine == "espeak" else text


def respell_for_piper(text: str) -> str:
    """Put phonemes in Piper's brackets. Punctuation goes inside, since beside them it is lost.

    >>> respell_for_piper("Har du toere, Thea? Kortet ditt!")
    'Har du [[tˈuːəra, tˈeːɑ?]] kårte ditt!'
    """

    def bracket(found: re.Match[str]) -> str:
        word, marks = found.groups()
        phonemes = piper_phonemes().get(word.lower())
        return f"[[{phonemes}{marks}]]" if phonemes else respell_for_espeak(word) + marks

    unquoted = re.sub('[«»"()]', "", text)
    return re.sub(r"(\w+)([,.:;?!]*)", bracket, unquoted).replace("]] [[", " ")


@cache
def piper_phonemes() -> dict[str, str]:
    listed = read_yaml("speech/piper.yaml")
    inflected = {
        word + ending: phonemes + more
        for word, phonemes in listed["words"].items()
        for ending, more in listed["endings"].items()
    }
    return {**inflected, **listed["words"]}


def respell_for_espeak(text: str) -> str:
    """
    >>> respell_for_espeak("Har du toere, Tore?")
    'Har du to-ere, Tore?'
    """
    respellings = _data()["espeak_respellings"]
    return re.sub(r"\w+", lambda word: respellings.get(word[0].lower(), word[0]), text)


def notice(name: str, detail: str = "", system: str = sys.platform) -> str:
    """What is missing, and how to get it on this system."""
    entry = _data()["notices"][name]
    printable = "".join(filter(str.isprintable, detail))
    return f"{entry['text']} {entry.get(system) or entry['any']}".format(detail=printable)


def _data() -> Any:
    return read_yaml("speech/sound.yaml")
