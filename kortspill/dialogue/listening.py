"""What the parser and the ear may know before the next utterance, and reading what is typed."""

from dataclasses import replace

from kortspill.dialogue.hosts.kit import host_of
from kortspill.dialogue.questions.kinds import EitherOr, Missing, Question, Wanted, YesOrNo
from kortspill.dialogue.questions.meanings import reading_in
from kortspill.dialogue.room import UNNAMED, Room
from kortspill.dialogue.setup.children import WhoIsTheChild
from kortspill.dialogue.setup.first_player import WhichPerson
from kortspill.dialogue.setup.line_up import COMPUTER_NAMES
from kortspill.engine.ledger import Ledger
from kortspill.intents import NOTHING, Intent, Reading, Situation
from kortspill.lang.nb import parser
from kortspill.lang.nb.resources import first_names
from kortspill.lang.nb.templates import bare_words, match_template

MOST_WORDS_IN_A_NAME = 2
NAMING = (Wanted.NAME, Wanted.PEOPLE)


def read(room: Room, text: str, *, addressed: bool = False) -> Reading:
    reading = parser.read(text, _for_the_parser(room))
    if reading == NOTHING and room.in_game and _awaits_names(room):
        # Whoever is asked for names in mid-game may as well play on.
        reading = parser.read(text, _at_the_table(room))
    if reading == NOTHING and room.in_game and (addressed or _is_about_a_new_game(room.question)):
        reading = _as_another_game(room, text) or reading
    if isinstance(room.question, WhichPerson) and (
        name := parser.sole_name(text, _for_the_parser(room))
    ):
        return Reading.of(Intent.TELL, player=name)
    if isinstance(room.question, WhoIsTheChild) and reading.intent is not Intent.CHILD_MODE:
        if named := tuple(
            n for n in room.question.people if f" {bare_words(n)} " in f" {bare_words(text)} "
        ):
            return Reading.of(Intent.SET_UP, people=named)
        return Reading(Intent.UNSURE) if reading == NOTHING else reading
    return _as_a_name(text) if reading == NOTHING and room.wanted is Wanted.NAME else reading


def split(room: Room, text: str) -> list[str]:
    return parser.split(text, _for_the_parser(room))


def enter(room: Room) -> Reading:
    """What an empty line amounts to: going on, wherever that can do no harm."""
    question = room.question
    if room.paused or (question and question.takes_enter):
        return Reading(Intent.YES)
    is_forced = not question and room.in_game and host_of(room).forced_move
    return Reading(Intent.UNSURE) if room.guides_child or is_forced else NOTHING


def situation(room: Room) -> Situation:
    likely = () if room.wanted in NAMING else tuple(expected(room))
    return replace(_for_the_parser(room), expected=likely, awaits_child=room.awaits_child)


def _awaits_names(room: Room) -> bool:
    return room.wanted in NAMING or isinstance(room.question, WhichPerson)


def _for_the_parser(room: Room) -> Situation:
    usual = _at_the_table(room)
    if room.wanted in NAMING:
        return Situation(None, usual.names, usual.nicknames)
    if isinstance(room.question, WhichPerson):
        # A name alone is a whole sentence only among a referee's words.
        return Situation(None, room.question.people, usual.nicknames, real_cards=True)
    return usual


def _at_the_table(room: Room) -> Situation:
    names = tuple(player.name for player in room.players if player.name != UNNAMED)
    # Before anyone has sat down, «Petter, har du …» is to the opponent that they will get.
    names = names or (COMPUTER_NAMES[0],)
    nicknames = tuple(
        (nickname, room.players[seat].name)
        for nickname, name in room.settings.nicknames.items()
        if (seat := room.seat_of(name)) is not None and room.seat_of(nickname) is None
    )
    game = room.table.game.id if room.in_game or _referee_is_asking(room) else None
    return Situation(game, names, nicknames, real_cards=isinstance(room.tabletop, Ledger))


def expected(room: Room) -> list[Reading]:
    question = room.question
    if room.paused:
        return [Reading(Intent.RESUME), Reading(Intent.YES)]
    moves = host_of(room).expected() if room.in_game else []
    if question is None:
        return moves
    answers = [Reading(Intent.YES), Reading(Intent.NO)] if question.takes_yes else []
    if isinstance(question, EitherOr):
        answers += [*question.options, *(Reading.of(Intent.CHOOSE, option=n) for n in (1, 2))]
    if isinstance(question, WhichPerson):
        answers += [Reading.of(Intent.TELL, player=name) for name in question.people]
    if isinstance(question, Missing):
        answers += map(Reading, question.playing_on)
    if (
        question.half_said
        and question.half_said.is_move
        and question.half_said.intent is Intent.ASK
    ):
        answers += [Reading.of(Intent.ASK, player=player.name) for player in room.players]
    return answers + moves


def _referee_is_asking(room: Room) -> bool:
    """It may have called the end too early, so the game's words still count."""
    if (question := room.question) is None:
        return False
    about = reading_in(question.on_yes) if isinstance(question, YesOrNo) else question.half_said
    return about is not None and about.intent is Intent.TELL


def _is_about_a_new_game(question: Question | None) -> bool:
    if isinstance(question, EitherOr):
        return question.favourite.intent is Intent.NEW_GAME
    about = reading_in(question.on_yes) if isinstance(question, YesOrNo) else None
    return about is not None and about.intent is Intent.NEW_GAME


def _as_another_game(room: Room, text: str) -> Reading | None:
    """Its name alone, which in mid-game could as well be talk of dinner."""
    reading = match_template(text, Situation())
    if reading is None or reading.intent is not Intent.NEW_GAME:
        return None
    return None if reading.game in (None, room.table.game.id) else reading


def _as_a_name(text: str) -> Reading:
    """One word, or a few that look like a name: not «mer kaffe»."""
    name = text.strip(" .!")
    words = name.split()
    looks_right = len(words) == 1 or name.istitle() or set(name.lower().split()) <= first_names()
    if len(words) > MOST_WORDS_IN_A_NAME or not looks_right:
        return NOTHING
    return Reading.of(Intent.SET_UP, me=(name.title(),))
