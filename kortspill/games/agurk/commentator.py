"""The commentator of Agurk, for both dealer and referee."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from enum import StrEnum

from kortspill.commands.common import ExplainRules, OnTheTable
from kortspill.dialogue.hosts.commentator import Commentator, Explanation
from kortspill.dialogue.hosts.lists import say_amounts, say_list
from kortspill.dialogue.turn import Turn
from kortspill.engine.contract import Board
from kortspill.engine.events import Event
from kortspill.games.agurk.moves import LostLife, Penalised, Played, TrickTaken, WentOut
from kortspill.games.agurk.rules import AgurkBoard, AgurkRules
from kortspill.games.agurk.verbs import AgurkTopic
from kortspill.lang.nb.phrasebook import Amount, Phrase


class AgurkCommentator(Commentator[AgurkBoard]):
    def describe_table(self, asked: OnTheTable) -> None:
        seat = self.turn.seats.seat_of(asked.player)
        events = self.turn.table.round_events()
        theirs = [each for each in events if isinstance(each, Played) and each.player == seat]
        if theirs and all(play.player != seat for play in self.board.trick):
            self._say_played(theirs[-1])
        elif self.board.trick:
            self.recall()
        else:
            self.turn.say("agurk_table_empty")

    def recall(self) -> None:
        turn, board = self.turn, self.board
        if board.trick[1:]:
            rows = [{"player": turn.person(p.player), "rank": p.card.rank} for p in board.trick]
            say_list(
                turn, ((Phrase("agurk_has_laid", r), Phrase("agurk_laid_too", r)) for r in rows)
            )
        elif board.trick:
            self._say_played(board.trick[0])
        if board.best and len(board.trick) > 1:
            turn.say("agurk_best", card=board.best.card)
        if board.best and board.to_match != board.best.card.rank and not board.is_last_trick:
            turn.say("agurk_to_match", rank=board.to_match)

    def _say_played(self, play: Played) -> None:
        key = "referee_lies" if self.turn.session.real_cards else "agurk_lies"
        self.turn.say(key, player=self.turn.person(play.player), card=play.card)

    def reasons_for(self, event: Event) -> Iterator[Explanation]:
        yield from super().reasons_for(event)
        if not isinstance(event, TrickTaken | Penalised | LostLife | WentOut):
            return
        rules, seats = self.board.rules, [event.player]
        facts = {**vars(event), "player": self.turn.person(event.player), "limit": rules.limit}
        match event:
            case TrickTaken():
                yield AgurkTopic.TRICK, seats, Phrase("why_trick", facts)
            case Penalised():
                key = "why_points_tie" if rules.tie == "all" else "why_points"
                yield AgurkTopic.POINTS, seats, Phrase(key, facts)
            case LostLife():
                yield from (
                    (topic, seats, Phrase("why_life", facts))
                    for topic in (AgurkTopic.OUT, AgurkTopic.POINTS)
                )
            case WentOut():
                yield (
                    AgurkTopic.OUT,
                    seats,
                    Phrase("why_last_life" if rules.lives > 1 else "why_out", facts),
                )

    def add_to_scores(self) -> None:
        board = self.board
        if board.rules.has_spare_lives and not board.over:
            lives = {seat: Amount(board.lives_of(seat), "lives") for seat in board.still_in}
            say_amounts(self.turn, lives)

    def status(self) -> Iterator[Phrase]:
        yield from super().status()
        for seat in self.board.still_in if self.board.rules.has_spare_lives else ():
            facts = {"name": self.turn.seats.name_of(seat), "lives": str(self.board.lives_of(seat))}
            yield Phrase("screen_lives", facts)

    @staticmethod
    def rule_facts(rules: AgurkRules) -> dict[str, object]:
        facts = asdict(rules)
        if rules.rounds:
            key = "rules_agurk_ending_rounds"
        else:
            key = "rules_agurk_ending_lives" if rules.lives > 1 else "rules_agurk_ending_limit"
        return facts | {
            "ending": Phrase(key, facts),
            "following": Phrase(f"rules_agurk_beat_{rules.beat}"),
            "after_ace": Phrase(f"rules_agurk_after_ace_{rules.follow}"),
            "last_ace": Phrase(f"rules_agurk_ace_{rules.ace}"),
        }

    @staticmethod
    def rule_additions(rules: AgurkRules, topic: StrEnum | None) -> Iterator[Phrase]:
        if rules.follow == "previous" and topic in (None, ExplainRules.Topic.ALLOWED):
            yield Phrase("house_rule_follow")
        if rules.tie == "all" and topic in (None, AgurkTopic.BOOK):
            yield Phrase("house_rule_tie")


def announce_penalty(
    turn: Turn, event: Penalised | LostLife | WentOut, events: Sequence[Event], before: Board
) -> None:
    """Announce a penalty, lost life or exit, given the trick's `events` and the board `before`."""
    player = turn.person(event.player)
    losers = [each.player for each in events if isinstance(each, Penalised)]
    match event:
        case Penalised(seat, points):
            if not losers[1:]:
                turn.say("agurk_last_trick", player=player, points=points)
            elif seat == losers[0]:
                turn.say("agurk_shared_trick", players=[*map(turn.person, losers)], points=points)
            is_told_next = turn.seats.has_child and turn.table.board.over
            if (earlier := before.scores[seat]) and not is_told_next:
                key = "agurk_total_of" if losers[1:] else "agurk_total"
                turn.say(key, player=player, points=earlier + points)
        case LostLife(_, lives, points):
            turn.say("agurk_life", player=player, lives=lives, points=points)
        case WentOut(seat):
            turn.say("agurk_out", player=player)
            going = [each.player for each in events if isinstance(each, WentOut)]
            if seat == going[-1] and len(going) == len(before.still_in):
                turn.say("agurk_all_out")
