"""Simulated players with real cards, who talk to the referee and listen to it.

They know what lies in front of them and what the referee says aloud, and nothing of its notes.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, Self

import yaml

from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.mode import Mode
from kortspill.engine.cards import Rank, full_deck
from kortspill.engine.contract import State
from kortspill.engine.events import Event, Seat
from kortspill.engine.players import Player
from kortspill.games.hopp_i_havet.rules import PAIR
from kortspill.lang.nb import inflection
from kortspill.lang.nb.parser import parse
from kortspill.lang.nb.phrasebook import all_wordings, wordings
from kortspill.registry import definition_of
from kortspill.storage.archive import Archive
from kortspill.utterance import Heard

NAMES = ("Kari", "Petter", "Åse", "Bjørn", "Ole Martin")
TALK = yaml.safe_load(Path(__file__).with_name("talk.yaml").read_text(encoding="utf-8"))
CHATTER = 0.1
#: Utterances that people spend on one report before they play on regardless.
PATIENCE = 12
SCORES = ("score", "referee_round_score")
LISTENED_FOR = ("referee_", "doubt_", "fish_book", "fish_pair", "agurk_trick", "agurk_last_trick")

#: What the referee said aloud: each wording's key, with the words that filled its gaps.
Reply = dict[str, dict[str, str]]

_parse = cache(parse)


@dataclass(frozen=True)
class Setting:
    game: str
    players: int
    rules: dict[str, Any]
    #: One of the table's `HABITS`.
    habit: str
    seed: int
    #: The share of utterances that are dropped or garbled.
    noise: float = 0
    #: Whether they answer questions, correct read-backs and repeat themselves.
    helpful: bool = True


@dataclass(frozen=True)
class Detection:
    text: str
    #: Silence shows that it was not heard.
    gets_reply: bool = True


class RealTable(ABC):
    HABITS: tuple[str, ...]

    def __init__(self, setting: Setting) -> None:
        self.setting, self.names = setting, NAMES[: setting.players]
        self.game = definition_of(setting.game).game
        rules = self.game.rules_type.of(setting.rules)
        self.state: State[Any] = self.game.start(rules, setting.players, setting.players - 1)
        # Apart, so that noise changes the talk and never the game.
        self.cards, self.rng = Random(f"cards {setting.seed}"), Random(f"talk {setting.seed}")
        self.dialogue = Dialogue(Archive(), Mode(), seed=0, rules=setting.rules, real_cards=True)
        self.dialogue.open(setting.game, [Player.from_spec(name) for name in self.names])
        #: This round's events.
        self.history: list[Event] = []
        #: Each player's score for the round, as the referee last gave it.
        self.scores_heard: dict[str, str] = {}
        self.transcript: list[str] = []
        self.utterances = self.doubts = self.corrections = self.recounts = 0

    @abstractmethod
    def moves(self) -> Iterator[None]:
        """Play the game and talk about it, pausing before each move."""

    @abstractmethod
    def react(self, reply: Reply) -> Detection | None:
        """Correct a read-back, or answer a question."""

    @abstractmethod
    def remember(self, reply: Reply) -> None:
        """Note whatever in the reply will matter later."""

    @property
    def is_right(self) -> bool:
        real, told = self.state.board, self.dialogue.look().public.board
        return bool((real.scores, real.winners) == (told.scores, told.winners))

    def play(self) -> Self:
        for _ in self.moves():
            pass
        return self

    def deal(self) -> None:
        """Deal a round, and again after a misdeal."""
        self.scores_heard = {}
        while self.state.board.needs_deal:
            deck = full_deck(getattr(self.state.board.rules, "decks", 1))
            step = self.game.deal(self.state, tuple(self.cards.sample(deck, len(deck))))
            self.state, self.history = step.state, list(step.events)
            if step.events:
                return

    def move(self) -> tuple[Event, ...]:
        """Make a random legal move."""
        view = self.state.view(self.state.board.actor)
        step = self.game.apply(self.state, self.cards.choice(self.game.legal_moves(view)))
        self.state = step.state
        self.history += step.events
        return step.events

    def words(
        self,
        kind: str,
        player: Seat = 0,
        target: Seat = 0,
        rank: Rank = Rank.TWO,
        count: int = 0,
        *,
        gets_reply: bool = True,
    ) -> Detection:
        forms, size = inflection.forms(rank), getattr(self.state.board.rules, "book", 0)
        text = self.rng.choice(TALK[kind]).format(
            player=self.names[player],
            target=self.names[target],
            rank=forms.name,
            ranks=forms.plural,
            the_rank=forms.the,
            a_rank=inflection.with_article(rank),
            count=inflection.number(count) if count else inflection.WORDS["none"],
            counted=inflection.count_of_rank(count, rank),
            book=inflection.WORDS["nouns"]["pairs" if size == PAIR else "books"][0],
            size=inflection.number(size),
        )
        return Detection(text[0].upper() + text[1:], gets_reply)

    def say(self, utterance: Detection | None) -> None:
        """Say something, and keep answering until the referee is content."""
        if self.rng.random() < CHATTER:
            self.utter(self.rng.choice(TALK["chatter"]))
        for _ in range(PATIENCE):
            if utterance is None:
                return
            reply = self.utter(utterance.text)
            if not self.setting.helpful:
                return
            if reply is not None:
                utterance = self.react(reply)
            elif not utterance.gets_reply:
                return

    def utter(self, text: str) -> Reply | None:
        """Say one utterance, and return the referee's reply, or None for silence."""
        self.utterances += 1
        heard = self._misheard(text) if self.rng.random() < self.setting.noise else text
        situation = replace(self.dialogue.situation, expected=())
        response = self.dialogue.hear(Heard(heard, _parse(heard, situation)))
        aloud = [line.text.spoken for line in response.aloud.lines if not line.is_reminder]
        misheard = f" [heard: {heard}]" if heard != text else ""
        self.transcript.append(f"{text}{misheard}  ->  {' '.join(aloud)}")
        understood = list(filter(None, map(_understood, aloud)))
        reply = dict(understood)
        # Several may have one wording, and all of them count.
        self.scores_heard |= {
            name: gaps.get("gained") or gaps["amount"]
            for key, gaps in understood
            if key in SCORES
            for name in gaps["player"].split(" og ")
        }
        self.doubts += any(key.startswith("doubt_") for key in reply)
        self.remember(reply)
        return reply if aloud else None

    def _misheard(self, text: str) -> str:
        """Drop an utterance, or lose one word of it, or swap one for another of its kind."""
        if self.rng.random() < 0.5:
            return ""
        words = list(re.finditer(r"Ole Martin|\w+", text))
        word = self.rng.choice(words)
        said = word[0].lower()
        kinds = [[name.lower() for name in self.names], *_confusions()]
        others = next(
            ([each for each in kind if each != said] for kind in kinds if said in kind), [""]
        )
        return text[: word.start()] + self.rng.choice(others) + text[word.end() :]


@cache
def _confusions() -> list[list[str]]:
    by_form = [list(forms) for forms in zip(*map(inflection.forms, Rank), strict=True)]
    return [[inflection.number(count) for count in (1, 2, 3)], ["ja", "nei"], *by_form]


@cache
def _understood(sentence: str) -> tuple[str, dict[str, str]] | None:
    for key, pattern in _patterns():
        if match := pattern.fullmatch(sentence):
            return key, match.groupdict()
    return None


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    """Compile the referee's wordings, longest first: a short one with a gap fits much."""
    found = [
        (key, wording)
        for key in all_wordings()
        if key.startswith(LISTENED_FOR) or key in SCORES
        for wording in wordings(key)
    ]
    patterns = []
    for key, wording in sorted(found, key=lambda each: -len(re.sub(r"\{.*?\}", "", each[1]))):
        gaps = re.sub(r"\\\{(\w+).*?\\\}", r"(?P<\1>.+?)", re.escape(wording))
        patterns.append((key, re.compile(f"(?:(?P<to>[^,]+), )??{gaps}", re.IGNORECASE)))
    return patterns
