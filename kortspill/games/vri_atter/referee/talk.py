"""Refereeing Vri åtter: it answers questions about the rules, and notes who won."""

from collections.abc import Mapping

from kortspill.commands.base import Command, CommonSlot, Verb
from kortspill.commands.common import Tell
from kortspill.commands.scores import Points
from kortspill.dialogue.hosts.referee import Referee, Said, topic_of
from kortspill.dialogue.public_state import Offer
from kortspill.dialogue.questions.asking import ask
from kortspill.dialogue.questions.kinds import Missing, YesOrNo
from kortspill.dialogue.setup.new_game import start_game
from kortspill.engine.events import Event, Seat
from kortspill.engine.ledger import Noted
from kortspill.engine.marks import Correction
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
            if went_out and not is_over:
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
