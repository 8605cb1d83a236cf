"""What is said of the public facts in Agurk, whoever holds the cards."""

from collections.abc import Iterator
from dataclasses import asdict

from kortspill.dialogue.hosts.commentator import Commentator, Reason
from kortspill.dialogue.room import Room
from kortspill.engine.cards import Rank
from kortspill.engine.contract import Board
from kortspill.engine.events import Event
from kortspill.games.agurk.moves import Penalised, TrickTaken, WentOut
from kortspill.games.agurk.rules import AgurkBoard, AgurkRules
from kortspill.intents import Reading
from kortspill.lang.nb.phrasebook import Amount, Phrase


class AgurkCommentator(Commentator[AgurkBoard]):
    def describe_table(self, reading: Reading) -> None:
        if reading.topic == "cards" and reading.player:
            super().describe_table(reading)
        elif self.board.trick:
            self.recall()
        else:
            self.room.say("agurk_table_empty")

    def recall(self) -> None:
        room, board = self.room, self.board
        for play in board.trick:
            key = "referee_lies" if room.real_cards else "agurk_lies"
            room.say(key, player=room.person(play.player), card=play.card)
        if board.best and len(board.trick) > 1:
            room.say("agurk_best", card=board.best.card)

    def reasons_for(self, event: Event) -> Iterator[Reason]:
        yield from super().reasons_for(event)
        if isinstance(event, TrickTaken | Penalised | WentOut):
            seats = [event.player]
            facts = {**vars(event), "player": self.room.person(event.player)}
            if isinstance(event, TrickTaken):
                yield "trick", seats, Phrase("why_trick", facts)
            elif isinstance(event, Penalised):
                yield "points", seats, Phrase("why_points", facts)
            else:
                yield "out", seats, Phrase("why_out", facts | {"limit": self.board.rules.limit})

    def foresee(self, rank: Rank) -> Phrase:
        best, facts = self.board.best, {"rank": rank}
        if self.board.is_last_trick:
            points = self.board.rules.last_trick_value(rank)
            return Phrase("what_if_last", facts | {"points": points})
        if best and (rank < best.card.rank or best.card.rank is Rank.ACE):
            return Phrase("what_if_lowest", facts)
        return Phrase("what_if_ace" if rank is Rank.ACE else "what_if_highest", facts)

    @staticmethod
    def rule_facts(rules: AgurkRules) -> dict[str, object]:
        facts = asdict(rules)
        key = "rules_agurk_ending_rounds" if rules.rounds else "rules_agurk_ending_limit"
        return facts | {
            "ending": Phrase(key, facts),
            "last_ace": Phrase(f"rules_agurk_ace_{rules.ace}"),
            "ace_points": Amount(rules.last_trick_value(Rank.ACE), "points"),
        }


def announce_penalty(room: Room, event: Penalised | WentOut, board: Board) -> None:
    player, total = room.person(event.player), board.scores[event.player]
    if isinstance(event, WentOut):
        room.say("agurk_out", player=player)
        return
    room.say("agurk_last_trick", player=player, points=Amount(event.points, "points"))
    if total != event.points:
        room.say("agurk_total", points=Amount(total, "points"))
