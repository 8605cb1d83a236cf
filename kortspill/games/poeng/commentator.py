"""The commentator of the score sheet, which has no cards to tell of."""

from collections.abc import Iterator
from enum import StrEnum

from kortspill.commands.common import OnTheTable
from kortspill.dialogue.hosts.commentator import Commentator
from kortspill.games.poeng.rules import SheetBoard, SheetRules
from kortspill.lang.nb.phrasebook import Phrase


class SheetCommentator(Commentator[SheetBoard]):
    def describe_table(self, asked: OnTheTable) -> None:
        self.turn.say("sheet_only_points")

    @staticmethod
    def rule_additions(rules: SheetRules, topic: StrEnum | None) -> Iterator[Phrase]:
        yield Phrase(f"house_rule_wins_{rules.wins}")
        if rules.limit:
            yield Phrase("house_rule_limit", {"limit": rules.limit})
        if rules.rounds:
            yield Phrase("house_rule_rounds", {"rounds": rules.rounds})
        if not (rules.limit or rules.rounds):
            yield Phrase("sheet_say_when_done")
