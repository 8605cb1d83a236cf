"""Refereeing Vri åtter: it answers questions about the rules, and notes who won."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from kortspill.commands.base import Command, CommonSlot, Verb
from kortspill.commands.common import Tell
from kortspill.commands.scores import Points
from kortspill.dialogue.forms import Form
from kortspill.dialogue.hosts import results
from kortspill.dialogue.hosts.note_taker import announce_changes
from kortspill.dialogue.hosts.referee import Referee, Said, topic_of
from kortspill.dialogue.public_state import Offer
from kortspill.dialogue.questions.asking import ask
from kortspill.dialogue.questions.kinds import Missing, YesOrNo
from kortspill.dialogue.setup.new_game import start_game
from kortspill.engine.events import Event, Seat
from kortspill.engine.ledger import Ledger, Noted
from kortspill.engine.marks import Correction
from kortspill.engine.notes import Amendment
from kortspill.games.vri_atter.commentator import announce_game_won
from kortspill.games.vri_atter.moves import WonGame
from kortspill.games.vri_atter.referee.tracker import WinKeeper, Won
from kortspill.games.vri_atter.verbs import EightsTopic
from kortspill.lang.nb.phrasebook import Phrase

WON = Tell(topic=EightsTopic.WON)
#: A number that is further than this from somebody's wins is points.
MOST_WINS_MISSED = 5


class EightsReferee(Referee[WinKeeper]):
    own_topics = (*Referee.own_topics, EightsTopic.WON)

    def prompt(self) -> None:
        if not self.ledger.board.over:
            self.turn.script.begin_step()
            self.turn.say("referee_tell_who_wins")

    def narrate(self, event: Event, noted: Noted) -> None:
        if isinstance(event, WonGame):
            announce_game_won(self.turn, noted.tracker.board, event.winners)

    def say_whose_turn(self) -> None:
        self.turn.say("referee_not_following")
        if (seat := self.ledger.board.turn) is not None:
            self.turn.say("referee_begins", player=self.turn.person(seat))

    def moves(self, seat: Seat) -> list[Offer]:
        won = Tell(topic=EightsTopic.WON, player=self.turn.seats.name_of(seat))
        return [Offer(won, Phrase("referee_say_won"))]

    def forms(self) -> list[Form]:
        board = self.ledger.board
        who = (self.blank_for(Phrase("referee_who_won"), board.present),)
        if board.over:
            return [Form(replace(WON, corrects=True), Phrase("referee_form_other_winner"), who)]
        ending = super().forms() if self.ledger.latest(Won) else []
        return [Form(WON, Phrase("referee_who_won"), who), *ending]

    def as_meant(self, correction: Correction) -> Correction:
        """Take a one for somebody in a round as that they won it."""
        is_a_win = correction.round and correction.player is not None and correction.count == 1
        return replace(correction, count=None) if is_a_win else correction

    def may_move(self, seat: Seat, command: Command) -> bool:
        return True

    def make_move(self, command: Command) -> None:
        match command:
            case Tell(topic=Tell.Topic.END) if self.ledger.board.over or self.ledger.latest(Won):
                super().make_move(command)
            case Tell(topic=Tell.Topic.END | Tell.Topic.ROUND_END):
                self.follow(WON, Said())
            case Tell(topic=Tell.Topic.TURN | Tell.Topic.DEALER):
                self.turn.show("referee_not_following")
            case _:
                super().make_move(command)

    def follow(self, verb: Verb, said: Said) -> None:
        """Note who went out. Cards that are called out, and «Olsen», are between the players."""
        topic, winner, is_over = topic_of(verb), said.player, self.ledger.board.over
        is_correction = verb.corrects and self._has_a_win_to_mend
        went_out = topic == EightsTopic.WON or (topic, said.count) == (Tell.Topic.CARDS, 0)
        if not (isinstance(verb, Tell) and (went_out or is_correction)):
            if not is_over:
                self.turn.show("referee_not_following")
        elif winner is None:
            if went_out and not is_correction:
                ask(self.turn, Missing(WON, CommonSlot.PLAYER), "referee_who_won")
        elif is_correction:
            self.mend(Correction(player=winner))
        elif not is_over:
            self.note(Won(winner))
        else:
            same_game = Tell(topic=EightsTopic.WON, player=verb.player, corrects=True)
            question = YesOrNo(lambda yes: self.at(yes)._note_next_game(winner), same_game)
            ask(self.turn, question, "referee_another_game")

    @property
    def _has_a_win_to_mend(self) -> bool:
        return (self.previous_game or self.ledger).latest(Won) is not None

    def mend(self, correction: Correction) -> None:
        """Mend who won a game. Outside a match, the «rounds» are the evening's games."""
        games = [*self.earlier_games, self.ledger]
        if self.tracker.board.rules.wins or not correction.points_back:
            super().mend(correction)
            return
        place = _place_of_game_meant(games, correction)
        correction = replace(correction, round=None)
        if place is not None and games[place] in (self.ledger, self.previous_game):
            super().mend(correction)
        elif place is not None and correction.player is not None:
            self._mend_earlier_game(games[place:], correction.player)
        else:
            self.turn.say("sheet_nothing_fits")

    def _mend_earlier_game(self, games: Sequence[Ledger], winner: Seat) -> None:
        """Give the first of the games another winner, and carry the wins on through the rest."""
        turn, before = self.turn, self.ledger.board
        if found := games[0].latest(Won):
            games[0].write(Amendment(found[0], Won(winner)))
        for earlier, later in pairwise(games):
            later.reset_wins(earlier.board.scores)
        turn.session.archive.rewrite_just_played()
        turn.session.raise_version()
        turn.say("sheet_mended")
        announce_changes(turn, before, [winner])
        if self.ledger.board.over:
            results.offer_another_game(turn)

    def take_points(self, topic: Points.Topic, numbers: Mapping[Seat, int]) -> None:
        """Never take points for wins. A total or a change may be wins, so that is asked."""
        turn, scores, write = self.turn, self.ledger.board.scores, Referee.take_points
        totals = {s: n + scores[s] * (topic is Points.Topic.ADD) for s, n in numbers.items()}
        is_of_wins = topic in (Points.Topic.TOTAL, Points.Topic.ADD) and all(
            total >= 0 and abs(total - scores[seat]) <= MOST_WINS_MISSED
            for seat, total in totals.items()
        )
        turn.say("referee_only_wins")
        if is_of_wins:
            wins = [
                Phrase("referee_has_wins", {"player": turn.person(s), "wins": n})
                for s, n in totals.items()
            ]
            question = YesOrNo(lambda yes: write(self.at(yes), topic, numbers))
            ask(turn, question, "referee_do_you_mean_wins", wins=wins)

    def _note_next_game(self, winner: Seat) -> None:
        """Start the game that the players dealt unannounced, silently, and note its winner."""
        turn, start = self.turn, len(self.turn.script.lines)
        start_game(turn, self.ledger.game.id, turn.seats.players, self.ledger.rules)
        turn.script.cut(start)
        self.at(turn).note(Won(winner))


def _place_of_game_meant(games: Sequence[Ledger], correction: Correction) -> int | None:
    """Return the index of the latest finished game that has that number and that winner."""
    finished = [place for place, game in enumerate(games) if game.board.over]
    if number := correction.round:
        # Wins from before these games were games too.
        place = number - 1 - sum(games[0].wins) if number > 0 else len(finished) + number
        finished = [each for each in finished if each == place]
    wrong = correction.wrong_player
    return next((n for n in reversed(finished) if wrong in (None, *games[n].board.winners)), None)
