"""The commentator of Svarteper."""

from collections.abc import Iterator

from kortspill.commands.common import Why
from kortspill.dialogue.hosts.commentator import Commentator, Explanation
from kortspill.engine.events import Event, GameOver
from kortspill.games.svarteper.moves import PairLaid, WentSafe
from kortspill.games.svarteper.rules import MaidBoard
from kortspill.lang.nb.phrasebook import Phrase


class MaidCommentator(Commentator[MaidBoard]):
    def recap_scores(self) -> None:
        """Say who is safe. The pairs decide nothing."""
        board = self.board
        if safe := [self.turn.person(seat) for seat in board.seats if not board.held[seat]]:
            self.turn.say("maid_answer_safe", players=safe)

    def announce_final_scores(self) -> None:
        if (loser := self.board.loser) is not None:
            self.turn.say("maid_lost", player=self.turn.person(loser))

    def reasons_for(self, event: Event) -> Iterator[Explanation]:
        person = self.turn.person
        match event:
            case GameOver() if (loser := self.board.loser) is not None:
                reason = Phrase("maid_why_lost", {"player": person(loser)})
                yield Why.Topic.WON, self.board.seats, reason
            case WentSafe(player):
                yield None, [player], Phrase("maid_why_safe", {"player": person(player)})
            case PairLaid(player, rank):
                facts = {"player": person(player), "rank": rank}
                yield None, [player], Phrase("maid_why_pair", facts)

    def status(self) -> Iterator[Phrase]:
        if not self.turn.session.real_cards:
            left = self.board.rules.pairs - len(self.board.pairs)
            yield Phrase("maid_screen_pairs_left", {"count": str(left)})

    def heading(self) -> Phrase:
        if (offered := self.board.face_down) is None:
            return super().heading()
        return Phrase("maid_screen_draw_from", {"target": self.turn.person(offered[0])})
