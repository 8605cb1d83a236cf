"""The query that a command carries, or that its class and topic amount to."""

from kortspill.commands.base import Command
from kortspill.commands.common import ExplainRules, Help, History, OnTheTable, Score
from kortspill.commands.query import Enquiry, NamedCard, Query
from kortspill.dialogue.hosts.kit import kit_of
from kortspill.dialogue.turn import Turn

#: A game that the table lacks, whose name the parser has not kept.
UNNAMED_GAME = ""
_ABOUT_THE_RULES: dict[str, str] = {
    ExplainRules.Topic.WINNING: "how_to_win",
    ExplainRules.Topic.POINTS: "worth",
    ExplainRules.Topic.SUITS: "follow_suit",
}


def query_of(turn: Turn, command: Command) -> Query | None:
    if isinstance(command, Enquiry) and command.query:
        return command.query
    table = turn.session.tabletop
    own = kit_of(table.game.id).answers.implied if table else {}
    match command:
        case Score(topic=topic) if table:
            return Query(own.get(topic, "standings") if topic else "standings")
        case Score(game=game) | History(game=game):
            return Query("wins", game=game)
        case Help(topic=Help.Topic.ONLY_CARD_GAMES):
            return Query("can_play", is_yes_or_no=True, game=UNNAMED_GAME)
        case OnTheTable(topic=topic, player=player) if table:
            asks = (
                "cards_left"
                if isinstance(topic, OnTheTable.Topic)
                else own.get(topic, own.get(None))
            )
            return Query(asks, players=(player,) if player else ()) if asks else None
        case ExplainRules(topic=topic, game=game, rank=rank) if game or table:
            card = NamedCard(rank) if rank else None
            is_what_if = topic is ExplainRules.Topic.WHAT_IF and card
            asks = "if_card" if is_what_if else _ABOUT_THE_RULES.get(str(topic))
            return Query(asks, card=card, game=game) if asks else None
    return None
