"""A scripted child, who plays by ear at a loudspeaker and keeps all that it hears."""

import re
from dataclasses import dataclass, field
from functools import cache
from random import Random

from kortspill.dialogue.dialogue import Dialogue
from kortspill.dialogue.screens import Screens
from kortspill.dialogue.setup.practising import offer_of
from kortspill.engine.cards import Deck, Rank
from kortspill.engine.players import Player
from kortspill.front_ends.home_assistant.satellite import MODE, spoken
from kortspill.lang.nb.inflection import WORDS, forms, number
from kortspill.lang.nb.resources import game_names
from kortspill.registry import GAMES
from kortspill.storage.archive import Archive

NAME = "Ola"
MOST_MOVES = 3000


@dataclass
class Game:
    """One game as the child had it."""

    #: What was heard at the deal.
    opening: str
    #: What the child said each time, and what it then heard.
    exchanges: list[tuple[str, str]] = field(default_factory=list)
    #: The child's own moves, less the answers and draws that follow from a question.
    turns: int = 0
    #: The times that it had only one thing to say, and those that it was told the very card.
    without_choice: int = 0
    dictated: int = 0
    names: list[str] = field(default_factory=list)

    @property
    def heard(self) -> list[str]:
        return [self.opening, *(reply for _, reply in self.exchanges)]

    @property
    def words(self) -> list[int]:
        """The length of each thing heard."""
        return [len(text.split()) for text in self.heard]

    @property
    def sentences(self) -> set[str]:
        """The sentences heard, with names, cards and numbers masked."""
        names = "|".join(map(re.escape, self.names))
        text = re.sub(rf"\b(?:{names})s?\b", "N", " ".join(self.heard))
        return set(re.split(r"(?<=[.!?])»? ", _cards().sub("X", text)))

    def __str__(self) -> str:
        return "\n".join([self.opening, *(f"> {said}\n{reply}" for said, reply in self.exchanges)])


class Child:
    """It says yes to what is offered, and makes a random move of those that are allowed.

    It has had the offer of each lesson before. With `easy` off, it says no to the easy rules.
    """

    def __init__(self, seed, *, opponents=1, easy=True, archive=None):
        self._rng, self._easy = Random(seed), easy
        archive = archive or Archive()
        household = archive.read_household()
        for game in GAMES:
            household.offer_once(household.enrol(Player(NAME, child=True)).id, offer_of(game))
        self.dialogue = Dialogue(archive, MODE, seed=seed)
        computers = [f"{name}:easy" for name in WORDS["computers"][:opponents]]
        players = map(Player.from_spec, [f"{NAME}:child", *computers])
        self._response = self.dialogue.open(None, list(players))

    def say(self, text) -> str:
        self._response = self.dialogue.read(text, addressed=True)
        return spoken(self._response, Screens())

    def play(self, game_id) -> Game:
        """Ask for a game by name, and play it to the end."""
        before = self._response.public.began_at
        heard = self.say(f"vi vil spille {game_names()[game_id]}")
        while not (self._response.public.board and self._response.public.began_at != before):
            heard = self.say("ja" if self._easy else "nei")
        game = Game(heard, names=[player.name for player in self._response.public.players])
        while self._response.public.in_game:
            assert len(game.exchanges) < MOST_MOVES, f"stuck at {game.heard[-1]}"
            said = self._next_words()
            if len(self._response.for_seat(NAME).private[NAME].moves) == 1:
                game.without_choice += 1
                game.dictated += said.split()[-1].lower() in game.heard[-1].rpartition(". ")[2]
            game.exchanges.append((said, self.say(said)))
        actions = self.dialogue.saved.table.actions
        game.turns = sum(a.seat == 0 and bool(a.move and a.move.is_decision) for a in actions)
        return game

    def _next_words(self) -> str:
        view = self._response.for_seat(NAME)
        if view.prompt and view.prompt.takes_yes:
            return "ja"
        moves = view.private[NAME].moves
        return self._rng.choice([m for m in moves if m.command.names_a_card] or moves).label


@cache
def _cards() -> re.Pattern[str]:
    """Match a run of card words and numbers, with the articles and conjunctions in it."""
    ranks = {word for deck in Deck for rank in Rank for word in forms(rank, deck)}
    numbers = {number(each, neuter=neuter) for each in range(100) for neuter in (False, True)}
    word = "|".join(map(re.escape, {*ranks, *numbers, *WORDS["suits"].values()} - {"Svarteper"}))
    one = rf"(?:e[nt] )?(?:{word})\b"
    return re.compile(rf"\b{one}(?:(?:,| og| eller)? {one})*", re.IGNORECASE)
