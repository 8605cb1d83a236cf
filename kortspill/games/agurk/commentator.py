"""What is said of the public facts in Agurk, whoever holds the cards."""

from dataclasses import asdict

from kortspill.dialogue.hosts.commentator import Commentator
from kortspill.dialogue.room import Room
from kortspill.engine.cards import Rank
from kortspill.engine.contract import Board
from kortspill.games.agurk.moves import Penalised, WentOut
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
