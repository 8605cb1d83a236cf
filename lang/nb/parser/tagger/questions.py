"""From the acts that ask something to a `Query`, and the command that carries it."""

from collections.abc import Sequence

from kortspill.commands import common
from kortspill.commands.base import Command
from kortspill.commands.query import Enquiry, Query
from kortspill.lang.nb.parser.tagger.segments import Segment
from kortspill.lang.nb.parser.tagger.values import Unreadable, Values

ACTS = ("ask", "whether")
#: The topics that each command is asked with. Any other is about what lies on the table.
TOPICS: dict[type[Enquiry], str] = {
    common.Help: "games recommend can_play other",
    common.WhoPlays: "players away age youngest oldest",
    common.History: "wins",
    common.WhoseTurn: "turn next dealer",
    common.Hand: "hand",
    common.Hint: "fits",
    common.Why: "why",
    common.Define: "meaning",
    common.Score: "standings score leader trailing place ahead gap to_limit out lives_left winner"
    " rounds_played rounds_left round read_rounds",
    common.ExplainRules: "rule rules house_rules how_to_win duration player_count higher lower"
    " highest_card lowest_card worth ask_unheld must_hold give_all ask_anyone ask_again follow_suit"
    " equal_beats eight_anywhere several_cards draw_freely must_play pass_freely",
}
#: Begins the topic of a «what if».
SUPPOSING = "if_"


def question(segments: Sequence[Segment], values: Values) -> Command:
    [segment] = segments
    mood, topic, *rule = segment.act.split()
    if topic == "meaning" and segment.loose and not segment.spans:
        raise Unreadable  # It is not about what was just said, and no term was found.
    key, _, value = "".join(rule).partition("=")
    numbers: list[int | None] = [*map(values.age, segment.said("age"))]
    numbers += map(values.ordinal if topic == "place" else values.number, segment.said("n"))
    cards = [*map(values.card, segment.said("card")), *map(values.card, segment.said("on"))]
    is_counted = mood == "whether" and (topic.endswith("_left") or topic in ("stock", "gone"))
    implied = values.implied_number(segment.text) if is_counted else None
    query = Query(
        topic,
        is_yes_or_no=mood == "whether" and not values.is_an_open_question(segment.text),
        players=tuple(dict.fromkeys(filter(None, map(values.person, segment.said("who"))))),
        card=cards.pop(0) if segment.said("card") else None,
        on=cards[-1] if cards else None,
        number=next(iter(numbers), implied),
        round=next(map(values.ordinal, segment.said("round")), None),
        game=next(map(values.game, segment.said("game")), None),
        rule=key or None,
        value=int(value) if value.isdigit() else value or None,
    )
    kinds = (kind for kind, topics in TOPICS.items() if topic in topics.split())
    usual = common.ExplainRules if topic.startswith(SUPPOSING) else common.OnTheTable
    return next(kinds, usual)(query=query)
