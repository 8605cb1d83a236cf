"""Setting the game aside for a first lesson, and bringing it back."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from kortspill.dialogue.draft import unnamed
from kortspill.dialogue.hosts.kit import host_of, kit_of
from kortspill.dialogue.hosts.lessons import EVERY_LESSON
from kortspill.dialogue.hosts.rules_help import rules_for
from kortspill.dialogue.practice import Practice
from kortspill.dialogue.questions.asking import asking
from kortspill.dialogue.questions.kinds import YesOrNo
from kortspill.dialogue.script import Line
from kortspill.dialogue.secrecy import Secrecy
from kortspill.dialogue.setup.line_up import free_names
from kortspill.dialogue.snapshot import save, saved_game
from kortspill.dialogue.turn import Turn
from kortspill.engine.bot import Level
from kortspill.engine.cards import Card
from kortspill.engine.players import Player
from kortspill.engine.practice import PracticeTable
from kortspill.engine.table import Table
from kortspill.registry import definition_of


class LessonOffer(YesOrNo):
    @property
    def goes_before_moves(self) -> bool:
        return True


def offer_lesson(turn: Turn, opening_from: int) -> None:
    """Offer a child the lesson, once, before the new game's lines from `opening_from` on."""
    session, table, game = turn.session, turn.table, turn.table.game.id
    is_shuffled = isinstance(table, Table) and not table.prepared
    if not (session.mode.makes_offers and is_shuffled and session.in_game and kit_of(game).lesson):
        return
    session.household.note_line_up(table.players)
    results = session.archive.other_results()
    have_played = {id for each in results if each.game == game for id in each.players}
    children = (each for each in table.players if each.child and each.is_present)
    new = [
        child
        for child in children
        if child.id not in have_played and session.household.offer_once(child.id, offer_of(game))
    ]
    if not new:
        return
    opening = turn.take_back(opening_from)
    question = LessonOffer(
        partial(begin, game=game, pupil=new[0], opening=opening),
        partial(say_opening, opening=opening),
        harmless=True,
    )
    with asking(turn, question):
        turn.address(table.players.index(new[0]), "offer_lesson")


def offer_of(game: str) -> str:
    """Return the key under which the household remembers who has been offered that lesson."""
    return "_".join(["lesson", *game.split("-")])


def say_opening(turn: Turn, opening: Sequence[Line]) -> None:
    turn.script.begin_step()
    turn.script.add(*opening)


def begin(turn: Turn, game: str, pupil: Player | None, opening: Sequence[Line] = ()) -> None:
    """Begin that game's lesson. Everybody keeps a seat, to look on from."""
    session, lesson_for = turn.session, kit_of(game).lesson
    assert lesson_for
    lesson = lesson_for(rules_for(turn, game))
    pupil = pupil or replace(unnamed(session), child=session.mode.child)
    session.household.offer_once(pupil.id, offer_of(game))
    onlookers = [each for each in session.players if each.is_person and each.id != pupil.id]
    players = [pupil, _partner(turn), *onlookers]
    hand, partners, stock = (
        tuple(map(Card.from_code, codes.split()))
        for codes in (lesson.hand, lesson.partners_hand, lesson.stock)
    )
    table = PracticeTable(
        definition_of(game).game,
        lesson.rules,
        players,
        (hand, partners, stock),
        [each.move for each in lesson.exercises],
        pupil_begins=bool(lesson.exercises[0].task),
    )
    save(turn)
    session.practice = Practice(lesson, saved_game(turn), session.secrecy, opening)
    session.secrecy, session.paused = Secrecy(open_hands=True), False
    turn.put_on_table(table)
    host_of(turn).begin()


def end(turn: Turn) -> Practice:
    """Put the practice deal away, and what was on the table back. Return what has ended."""
    session, practice = turn.session, turn.session.practice
    assert practice
    left = practice.left
    if left and left.table.game.id == turn.table.game.id and turn.table.board.over:
        session.memory.taught.add(EVERY_LESSON)
    turn.put_on_table(left.table if left else None)
    session.practice, session.secrecy = None, practice.secrecy
    session.set_aside = left.set_aside if left else {}
    return practice


def _partner(turn: Turn) -> Player:
    players = turn.session.players
    computer = next((each for each in players if not each.is_person), None)
    return (
        computer or turn.session.household.identify([Player(free_names(players)[0], Level.EASY)])[0]
    )
