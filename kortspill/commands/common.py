"""The commands that every game has. docs/commands.md lists their intents and slots."""

from dataclasses import field, replace
from enum import StrEnum
from typing import Self

from kortspill.commands.base import Command, GameTopic, Trait, Verb, slot
from kortspill.commands.query import Enquiry
from kortspill.engine.cards import Rank, Suit
from kortspill.engine.players import Player

#: In place of a name in `SetUp`, for «jeg» and «du». No name can be either.
SPEAKER, COMPUTER = "@speaker", "@computer"

_ABOUT_THE_GAME = Trait.DIGRESSION | Trait.NEEDS_A_GAME
_PREFERENCE = Trait.DIGRESSION | Trait.AN_ORDER
_ENDS_A_GAME = Trait.CONFIRMED | Trait.HEEDED_IN_A_PAUSE | Trait.COSTLY


class Nothing(Command, intent="none"):
    """Not for the game, or not understood."""

    #: It was a request, but a denied one: «ikke angre».
    declined: bool = field(default=False, compare=False)
    #: It was plainly meant for the table, which must not keep silent.
    is_for_the_table: bool = field(default=False, compare=False)


NOTHING = Nothing()


# Answers.


class Yes(Command, intent="yes", traits=Trait.ANSWER | Trait.RESUMES | Trait.COSTLY):
    """«Ja»"""


class No(Command, intent="no", traits=Trait.ANSWER):
    """«Nei»"""


class Choose(Command, intent="choose", traits=Trait.ANSWER | Trait.RESUMES):
    """«Den andre»"""

    Topic = StrEnum("Topic", "LAST")
    option: int | None = slot()
    topic: Topic | None = None


class Unsure(Command, intent="unsure", traits=Trait.ANSWER):
    """«Vet ikke»"""

    Topic = StrEnum("Topic", "CHOOSE_FOR_ME")
    topic: Topic | None = None


class Tell(Verb, intent="tell"):
    """A report to the referee, or a name, card or number alone: «Kari har ti poeng»."""

    Topic = StrEnum("Topic", "TURN DEALER WHO_DEALS SCORE CARDS ROUND_END END")
    topic: Topic | GameTopic | None = None
    #: The names before `player`, where several are joined.
    also: tuple[str, ...] = ()
    ranks: tuple[Rank, ...] = ()
    #: The rank was said in the plural.
    plural: bool = False


# Questions about the game.


class Hand(Enquiry, intent="hand", traits=_ABOUT_THE_GAME | Trait.CARD_TALK):
    """«Hva har jeg?»"""

    Topic = StrEnum("Topic", "DRAWN")
    topic: Topic | None = None
    rank: Rank | None = None
    suit: Suit | None = None


class WhoseTurn(Enquiry, intent="turn", traits=_ABOUT_THE_GAME | Trait.CARD_TALK):
    """«Hvem sin tur er det?»"""


class OnTheTable(Enquiry, intent="table", traits=_ABOUT_THE_GAME | Trait.CARD_TALK):
    """«Hva ligger på bordet?»"""

    Topic = StrEnum("Topic", "CARDS")
    topic: Topic | GameTopic | None = None
    player: str | None = None
    rank: Rank | None = None


class Hint(Enquiry, intent="hint", traits=_ABOUT_THE_GAME):
    """«Gi meg et tips»"""

    Topic = StrEnum("Topic", "OPTIONS")
    topic: Topic | None = None
    rank: Rank | None = None
    suit: Suit | None = None


class Score(Enquiry, intent="score", traits=Trait.DIGRESSION | Trait.CARD_TALK):
    """«Hvem leder?»"""

    topic: GameTopic | None = None
    game: str | None = None


class Review(Command, intent="review", traits=Trait.DIGRESSION):
    """«Hva kunne jeg gjort bedre?»"""


class ExplainRules(Enquiry, intent="rules", traits=Trait.DIGRESSION):
    """«Hva er reglene?»"""

    Topic = StrEnum("Topic", "HOUSE_RULES WHAT_IF ALLOWED TACTICS WINNING POINTS SUITS")
    topic: Topic | GameTopic | None = None
    game: str | None = None
    rank: Rank | None = None


class Help(Enquiry, intent="help", traits=Trait.DIGRESSION):
    """«Hjelp»"""

    Topic = StrEnum("Topic", "ONLY_CARD_GAMES SCREEN_READER SPEAKER_ONLY CANNOT")
    topic: Topic | None = None


class Repeat(Command, intent="repeat", traits=Trait.DIGRESSION):
    """«Hæ?»"""

    Topic = StrEnum("Topic", "LATEST")
    topic: Topic | None = None


class Define(Enquiry, intent="define", traits=Trait.DIGRESSION | Trait.ONLY_IF_SURE):
    """«Hva er en knekt?»"""

    #: A rank's code, or the language's own word.
    term: str | None = slot()


# Talk round the game.


class SmallTalk(Command, traits=Trait.DIGRESSION | Trait.ONLY_IF_SURE):
    """People say it to each other too, so by voice it must be plainly meant for the table."""

    player: str | None = None


class Greet(SmallTalk, intent="greet"):
    """«Hei»"""


class Thanks(SmallTalk, intent="thanks"):
    """«Takk»"""


class Accuse(SmallTalk, intent="accuse"):
    """«Du jukser»"""


class Upset(SmallTalk, intent="upset"):
    """«Dette er kjedelig»"""

    Topic = StrEnum("Topic", "BORED LOSING")
    topic: Topic | None = None


class About(SmallTalk, intent="about"):
    """«Hvem er du?»"""


class Why(SmallTalk, Enquiry, intent="why"):
    """«Hvorfor?»"""

    Topic = StrEnum("Topic", "REFUSED WON")
    topic: Topic | GameTopic | None = None


# The people.


class WhoPlays(Enquiry, intent="players", traits=Trait.DIGRESSION | Trait.ONLY_IF_SURE):
    """«Hvem er med?»"""


class History(Enquiry, intent="history", traits=Trait.DIGRESSION | Trait.ONLY_IF_SURE):
    """«Hvem har vunnet mest?»"""

    game: str | None = None


class ResetHistory(Command, intent="reset_history", traits=Trait.COSTLY | Trait.ONLY_IF_SURE):
    """«Nullstill seirene»"""


class NewLinks(
    Command, intent="new_links", traits=Trait.COSTLY | Trait.ONLY_IF_SURE | Trait.HEEDED_IN_A_PAUSE
):
    """«Nye lenker»"""


class AboutAPlayer(Command):
    """Without a name it is about the speaker, or about everybody."""

    player: str | None = slot()
    #: The names after the first, where the same is said of several.
    others: tuple[str, ...] = ()


class Forget(AboutAPlayer, intent="forget", traits=Trait.COSTLY | Trait.ONLY_IF_SURE):
    """«Glem Emil»"""


class RemovePlayer(AboutAPlayer, intent="remove_player", traits=Trait.COSTLY):
    """«Ta bort Emil»"""


class Rename(AboutAPlayer, intent="rename"):
    """«Petter heter Peder»"""

    name: str | None = slot()


class Age(AboutAPlayer, intent="age", traits=Trait.ONLY_IF_SURE):
    """«Nora er fem år»"""

    years: int | None = slot()


class Nickname(AboutAPlayer, intent="nickname", traits=Trait.DIGRESSION):
    """«Mamma er Kari»"""

    nickname: str | None = slot()


class Leave(AboutAPlayer, intent="leave", traits=Trait.HEEDED_IN_A_PAUSE):
    """«Ta over for Åse»"""

    Topic = StrEnum("Topic", "REMARK")
    topic: Topic | None = None


class ComeBack(AboutAPlayer, intent="come_back", traits=Trait.HEEDED_IN_A_PAUSE):
    """«Åse er tilbake»"""


# Setting up.


class SetUp(Command, intent="set_up"):
    """Any of the game, the players and the house rules: «vi er Kari og Åse, og spiller til 21»."""

    Topic = StrEnum("Topic", "ANOTHER MORE")
    topic: Topic | None = None
    game: str | None = None
    real_cards: bool | None = None

    #: The whole line-up, as a page has it.
    seats: tuple[Player, ...] | None = None
    people: tuple[str, ...] = ()
    #: `people` only wish to play, and take nobody's seat.
    wish: bool = False
    #: So many people were counted, but not named.
    unnamed_people: int | None = None
    me: tuple[str, ...] = ()
    opponents: tuple[str, ...] = ()
    joining: tuple[str, ...] = ()
    #: They share one hand.
    team: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    #: The whole household plays, or `unnamed_people` of it.
    everybody: bool = False
    #: Those who played last time do.
    same: bool = False
    #: Names and years. A name may be `SPEAKER`.
    ages: tuple[tuple[str, int], ...] = ()
    #: What those who are `joining` start with, on a score sheet.
    start_score: int | None = None
    computers: int | None = None
    solo: bool = False
    #: Everybody gets a child's seat.
    child: bool = False
    #: Who gets one, once that is settled.
    children: tuple[str, ...] | None = None
    begins: str | None = None
    youngest: str | None = None

    #: House rules as for `--rule`, in the order in which they were chosen.
    rules: tuple[tuple[str, int | str], ...] = ()
    #: All other rules go back to the usual ones.
    defaults: bool = False
    easy: bool = False
    rule_set: str | None = None
    #: A rule that no game has, or else the key of the one that it is nearest to.
    unknown_rule: str | None = None
    #: The rules are for the next time that `game` is played, and nothing starts now.
    later: bool = False
    #: A game's name as it was said, when it is one that the table can only keep the score of.
    title: str | None = None
    #: The rules are to make a short game, of about so many `minutes` if that was said.
    short: bool = False
    minutes: int | None = None
    #: A child has taken or turned down the easy rules, for this game only.
    was_offered_easy: bool = False

    @property
    def is_about_players(self) -> bool:
        names = (self.people, self.me, self.opponents, self.joining, self.team, self.without)
        groups = (self.everybody, self.same, self.solo, self.child)
        given = (self.seats, self.computers, self.children)
        return any((*names, *groups)) or any(each is not None for each in given)

    def updated_by(self, other: Command) -> Self:
        assert isinstance(other, SetUp)
        kept = (rule for rule in self.rules if rule[0] not in dict(other.rules))
        return replace(super().updated_by(other), rules=(*kept, *other.rules))


class NewGame(SetUp, intent="new_game", traits=_ENDS_A_GAME):
    """«Spill agurk»"""

    game: str | None = slot()


# Running the game.


class Undo(Command, intent="undo", traits=Trait.ALTERS_THE_GAME | Trait.COSTLY):
    """«Angre»"""


class Redo(Command, intent="redo", traits=Trait.ALTERS_THE_GAME | Trait.COSTLY):
    """«Gjør om»"""


class Skip(Command, intent="skip", traits=Trait.ALTERS_THE_GAME | Trait.NEEDS_A_GAME):
    """«Hopp til slutten»"""

    #: Not yet: the computer players' next round is told.
    watches_a_round: bool = False


class Pause(Command, intent="pause", traits=Trait.LEAVES_A_QUESTION_OPEN | Trait.AN_ORDER):
    """«Pause»"""


class Resume(Command, intent="resume", traits=Trait.RESUMES | Trait.AN_ORDER):
    """«Fortsett»"""

    Topic = StrEnum("Topic", "BACK EARLIER_GAME MORE")
    topic: Topic | None = None
    game: str | None = None
    #: The name of the save, from a button for one unfinished game.
    save: str | None = None


class Quit(Command, intent="quit", traits=_ENDS_A_GAME):
    """«Avslutt»"""


# Preferences.


class Slower(Command, intent="slower", traits=_PREFERENCE):
    """«Snakk saktere»"""


class Faster(Command, intent="faster", traits=_PREFERENCE):
    """«Snakk fortere»"""


class Louder(Command, intent="louder", traits=_PREFERENCE | Trait.ONLY_IF_SURE):
    """«Snakk høyere»"""

    Topic = StrEnum("Topic", "UNHEARD")
    topic: Topic | None = None


class Quieter(Command, intent="quieter", traits=_PREFERENCE | Trait.ONLY_IF_SURE):
    """«Snakk lavere»"""

    Topic = StrEnum("Topic", "VOICE")
    topic: Topic | None = None


class ChangeLevel(Command, traits=Trait.DIGRESSION):
    """For one computer player, or for all."""

    player: str | None = None


class Easier(ChangeLevel, intent="easier"):
    """«Vær snillere»"""


class Harder(ChangeLevel, intent="harder"):
    """«Spill bedre»"""


class Switch(Command):
    """Turns something on, unless it says `off`."""

    off: bool = False


class ChildMode(Switch, intent="child_mode"):
    """«Barnemodus for Ola»"""

    player: str | None = None
    #: The names after the first.
    others: tuple[str, ...] = ()


class OpenHands(Switch, intent="open_hands"):
    """«Vi spiller med åpne kort»"""


class Quick(Switch, intent="quick"):
    """«Svar og trekk for meg»"""
