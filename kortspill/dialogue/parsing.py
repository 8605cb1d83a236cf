"""Parsing typed text, and the context that the parser and speech recognition are given."""

from dataclasses import replace

from kortspill.commands.base import Command, CommonSlot
from kortspill.commands.child import Describe
from kortspill.commands.common import (
    NOTHING,
    ChildMode,
    Choose,
    NewGame,
    No,
    Resume,
    SetUp,
    Tell,
    Unsure,
    Yes,
)
from kortspill.dialogue.hosts.kit import host_of
from kortspill.dialogue.questions.kinds import EitherOr, Missing, Question, YesOrNo
from kortspill.dialogue.questions.voices import Recital, WhoseVoice
from kortspill.dialogue.seats import UNNAMED
from kortspill.dialogue.setup.line_up import COMPUTER_NAMES
from kortspill.dialogue.setup.naming import NewNames, WhoIsFirst, WhoIsTheChild
from kortspill.dialogue.turn import Turn
from kortspill.lang.nb import parser
from kortspill.lang.nb.resources import first_names
from kortspill.lang.nb.templates import bare_words, match_template
from kortspill.utterance import Situation

MOST_WORDS_IN_A_NAME = 2


def read(turn: Turn, text: str, *, addressed: bool = False) -> Command:
    """Parse the text, with the open question in mind."""
    question, situation = turn.question, _for_the_parser(turn)
    command = parser.parse(text, situation)
    if command == NOTHING and turn.session.in_game:
        # Whoever is asked for names in mid-game may as well play on.
        command = parser.parse(text, _at_the_table(turn))
        is_choosing = _is_about_a_new_game(question) or not turn.session.has_begun
        if command == NOTHING and (addressed or is_choosing):
            command = _as_another_game(turn, text) or command
    if command == NOTHING and turn.session.draft:
        # In front of the set-up screen, people talk as between games.
        between_games = parser.parse(text, replace(situation, game=None, real_cards=False))
        command = between_games if isinstance(between_games, SetUp) else command
    if isinstance(question, WhoIsFirst | WhoseVoice) and (
        name := parser.sole_name(text, situation)
    ):
        return Tell(player=str(name))
    if isinstance(question, WhoIsTheChild) and not isinstance(command, ChildMode):
        words = f" {bare_words(text)} "
        if named := tuple(name for name in question.people if f" {bare_words(name)} " in words):
            return SetUp(people=named)
        return Unsure() if command == NOTHING else command
    is_for_a_name = isinstance(question, NewNames) and question.is_own
    return _as_a_name(text) if command == NOTHING and is_for_a_name else command


def split(turn: Turn, text: str) -> list[str]:
    return parser.split(text, _for_the_parser(turn))


def enter(turn: Turn) -> Command:
    """Return the command that an empty line means: going on, wherever that can do no harm."""
    question = turn.question
    if turn.session.paused or (question and question.takes_enter):
        return Yes()
    is_forced = not question and turn.session.in_game and host_of(turn).forced_move
    return Unsure() if turn.seats.guides_child or is_forced else NOTHING


def situation(turn: Turn) -> Situation:
    likely = () if isinstance(turn.question, NewNames) else tuple(expected(turn))
    session, question = turn.session, turn.question
    recital = question if isinstance(question, Recital) and not session.paused else None
    speaker = recital.learner if recital else turn.likely_speaker
    return replace(
        _for_the_parser(turn),
        expected=likely,
        awaits_child=turn.seats.awaits_child,
        voice=session.archive.voices.of(speaker).examples if speaker else (),
        word_to_say=recital.word.word if recital else None,
        unanswered=0 if turn.sender else session.spoken.unanswered,
    )


def expected(turn: Turn) -> list[Command]:
    """Return the commands that would move things on just now."""
    question, players = turn.question, turn.seats.players
    if turn.session.paused:
        return [Resume(), Yes()]
    moves = host_of(turn).expected() if turn.session.in_game else []
    if turn.seats.guides_child and any(each.names_a_card for each in moves):
        moves.append(Describe())
    if question is None:
        return moves
    answers: list[Command] = [Yes(), No()] if question.takes_yes else []
    if isinstance(question, EitherOr):
        answers += [*question.options, Choose(option=1), Choose(option=2)]
    if isinstance(question, WhoIsFirst | WhoseVoice):
        answers += [offer.command for offer in question.answers]
    if isinstance(question, Missing):
        answers += [kind() for kind in question.playing_on]
    half = question.half_said
    if half and half.names_a_card and half.likely_next(len(players)) is CommonSlot.PLAYER:
        answers += [type(half)(player=player.name) for player in players]
    return answers + moves


def _for_the_parser(turn: Turn) -> Situation:
    usual, question = _at_the_table(turn), turn.question
    if isinstance(question, NewNames):
        return Situation(None, usual.names, usual.nicknames)
    if isinstance(question, WhoIsFirst | WhoseVoice):
        # A name alone is a whole sentence only among a referee's words.
        return Situation(None, question.people, usual.nicknames, real_cards=True)
    return usual


def _at_the_table(turn: Turn) -> Situation:
    session, seats = turn.session, turn.seats
    # Whoever has left may come back, also to a game that has no seat for them.
    chosen = (session.draft and session.draft.players) or ()
    known = dict.fromkeys(player.name for player in (*seats.players, *seats.away, *chosen))
    names = tuple(name for name in known if name != UNNAMED)
    nicknames = tuple(
        (nickname, seats.players[seat].name)
        for nickname, name in session.settings.nicknames.items()
        if (seat := seats.seat_of(name)) is not None and seats.seat_of(nickname) is None
    )
    is_refereed = session.real_cards and session.tabletop is not None
    # A referee may have called the end too early, so while it asks, the game's words still count.
    is_on = session.in_game or (is_refereed and _is_about_the_game(turn.question))
    # Before anyone has sat down, «Petter, har du …» is to the opponent that they will get.
    names = names or (COMPUTER_NAMES[0],)
    game = turn.table.game.id if is_on else None
    return Situation(
        game, names, nicknames, real_cards=is_refereed, deck=turn.deck, has_child=seats.has_child
    )


def _is_about_the_game(question: Question | None) -> bool:
    if isinstance(question, YesOrNo):
        return callable(question.on_yes) or isinstance(question.on_yes, Tell)
    return isinstance(question, Missing)


def _is_about_a_new_game(question: Question | None) -> bool:
    if isinstance(question, EitherOr):
        return isinstance(question.favourite, NewGame)
    return isinstance(question, YesOrNo) and isinstance(question.on_yes, NewGame)


def _as_another_game(turn: Turn, text: str) -> Command | None:
    """Parse another game's name alone, which in mid-game could as well be talk of dinner."""
    command = parser.parse(text, Situation()) if match_template(text, Situation()) else None
    is_another = isinstance(command, NewGame) and command.game not in (None, turn.table.game.id)
    return command if is_another else None


def _as_a_name(text: str) -> Command:
    """Parse one word, or a few that look like a name, as the speaker's name: not «mer kaffe»."""
    name = text.strip(" .!")
    words = name.split()
    looks_right = len(words) == 1 or name.istitle() or set(name.lower().split()) <= first_names()
    return (
        SetUp(me=(name.title(),)) if looks_right and len(words) <= MOST_WORDS_IN_A_NAME else NOTHING
    )
