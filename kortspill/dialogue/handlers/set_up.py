"""Setting up by talking: one sentence may name the game, the players and house rules."""

from dataclasses import dataclass, replace

from kortspill.dialogue.hosts.rules_help import announce_house_rules, can_be_easier, rules_for
from kortspill.dialogue.questions.asking import ask_sender, confirm
from kortspill.dialogue.questions.kinds import Missing, Wanted, YesOrNo
from kortspill.dialogue.questions.meanings import Mark, Request
from kortspill.dialogue.room import UNNAMED, Room
from kortspill.dialogue.setup import first_player, house_rules, new_game
from kortspill.dialogue.setup.children import ask_for_the_child
from kortspill.dialogue.setup.line_up import check_names, line_up
from kortspill.engine.bot import Level
from kortspill.engine.contract import FEWEST_PLAYERS, RuleError, Rules
from kortspill.engine.players import BadName, Player, check_distinct
from kortspill.games import GAMES, kit_of
from kortspill.intents import BEGINS, YOUNGEST, Intent, Reading
from kortspill.lang.nb.phrasebook import Person
from kortspill.storage.settings import HouseRules

ABOUT_PLAYERS = (
    "seats",
    "people",
    "me",
    "opponents",
    "joining",
    "computers",
    "solo",
    "child",
    "children",
    "team",
    "without",
)


@dataclass(frozen=True)
class Proposal:
    """How things would stand if `reading` were granted."""

    reading: Reading
    marks: Mark
    #: The game that was named, or else the one on the table.
    game: str | None
    players: list[Player]
    real_cards: bool
    #: The house rules that were said, by the game that they are for.
    rules: dict[str, HouseRules]

    @property
    def rule_set(self) -> str | None:
        return str(name) if (name := self.reading.get("rule_set")) else None

    @property
    def is_about_players(self) -> bool:
        return any(self.reading.get(key) is not None for key in ABOUT_PLAYERS)


def play(room: Room, game: str) -> None:
    set_up(room, Request(Reading.of(Intent.NEW_GAME, game=game)))


def set_up(room: Room, request: Request) -> None:
    if request.reading.topic == "another" and not request.reading.game:
        new_game.ask_which_game(room, other_than=room.table.game.id if room.tabletop else None)
        return
    game = request.reading.game or (room.tabletop.game.id if room.tabletop else None)
    if house_rules.refuse_what_does_not_fit(room, request.reading, game):
        return
    try:
        proposal = _proposal(room, request, game)
        if _ask_who_plays(room, proposal):
            return
        if (named := first_player.with_names(room, request, proposal.players)) is None:
            return
        proposal = replace(proposal, reading=named.reading)
        _check(room, proposal)
    except BadName as error:
        room.say(f"name_{error.fault.name}")
    except RuleError as error:
        house_rules.explain_error(room, error, game)
        if error.key == "players":
            # What they say next, such as «Anne og Bo deler en hånd», may make it fit.
            room.open_question(Missing(request.reading, marks=request.marks), room.sender)
    else:
        if not first_player.comes_too_late(room, proposal.reading):
            _grant(room, proposal)


def _proposal(room: Room, request: Request, game: str | None) -> Proposal:
    reading = request.reading
    real_cards = bool(
        reading.details.get("real_cards", room.real_cards and not reading.get("solo"))
    )
    level = Level.EASY if reading.get("child") else new_game.default_level(room)
    players = line_up(
        room.players, reading.but(real_cards=int(real_cards)), level, room.settings.nicknames
    )
    if real_cards:
        players = [player for player in players if player.is_person and player.name != UNNAMED]
    rules = house_rules.rules_said(reading, game)
    return Proposal(reading, request.marks, game, players, real_cards, rules)


def _ask_who_plays(room: Room, proposal: Proposal) -> bool:
    """Only someone who plays alone can go without a name."""
    people = [player.name for player in proposal.players if player.is_person]
    if len(people) > 1 and UNNAMED in people:
        ask_sender(room, Missing(proposal.reading, Wanted.NAME, proposal.marks), "your_name")
        return True
    is_short = proposal.real_cards and len(people) < FEWEST_PLAYERS
    if is_short or proposal.reading.get("unnamed_people"):
        partial = proposal.reading.but(real_cards=int(proposal.real_cards), unnamed_people=None)
        ask_sender(room, Missing(partial, Wanted.PEOPLE, proposal.marks), "who_plays")
        return True
    return False


def _check(room: Room, proposal: Proposal) -> None:
    names = [player.name for player in proposal.players]
    check_distinct(names)
    check_names([name for name in names if name != UNNAMED and room.seat_of(name) is None])
    for game in GAMES:
        if game == proposal.game or game in proposal.rules:
            players = len(proposal.players) if game == proposal.game else FEWEST_PLAYERS
            rules_for(room, game, proposal.rules.get(game)).check(players)


def _grant(room: Room, proposal: Proposal) -> None:
    is_new_game = proposal.reading.intent is Intent.NEW_GAME
    game = proposal.game if is_new_game or _takes_a_new_deal(room, proposal) else None
    if game and _needs_confirming(room, proposal):
        confirm(room, proposal.reading, "confirm_new_game" if is_new_game else "confirm_change")
        return
    if game and ask_for_the_child(
        room, Request(proposal.reading, proposal.marks), proposal.players
    ):
        return
    if game and _offer_easy_rules(room, proposal, game):
        return
    has_begun = room.in_game and room.table.has_begun
    begins = first_player.named_to_begin(room, proposal.reading, proposal.players)
    request = Request(proposal.reading.but(begins=begins), proposal.marks)
    if game and first_player.ask_for_the_youngest(
        room, request, proposal.players, rules_for(room, game, proposal.rules.get(game))
    ):
        return
    _remember(room, proposal)
    if name := proposal.reading.get("without"):
        room.say("removed", name=name)
    if game or not room.in_game:
        room.begins = begins
    if game is None:
        _acknowledge(room, proposal)
        return
    if has_begun and room.archive.is_saved:
        room.say("old_game_kept")
    rules = rules_for(room, game, proposal.rules.get(game))
    new_game.start_game(
        room,
        game,
        proposal.players,
        rules,
        same_decks=not (is_new_game or has_begun),
        suggest_easy=Mark.OFFERED_EASY not in proposal.marks,
        read_back=Mark.OFFERED_EASY not in proposal.marks
        and bool(proposal.rules or proposal.is_about_players),
        rule_set=proposal.rule_set,
    )


def _offer_easy_rules(room: Room, proposal: Proposal, game: str) -> bool:
    """A child who only says «ja» gets them too."""
    is_for_a_child = room.mode.child or any(player.child for player in proposal.players)
    is_settled = proposal.rules or Mark.OFFERED_EASY in proposal.marks or room.mode.for_program
    is_again = room.tabletop is not None and room.table.game.id == game
    if is_settled or is_again or not (is_for_a_child and can_be_easier(rules_for(room, game))):
        return False
    usual = Request(proposal.reading, Mark.OFFERED_EASY | Mark.CONFIRMED)
    ask_sender(room, YesOrNo(usual.but(easy=1), usual, harmless=True), f"offer_easy_{game}")
    return True


def _takes_a_new_deal(room: Room, proposal: Proposal) -> bool:
    """A lone player who says their name just gets it."""

    def seating(players: list[Player]) -> list[tuple[object, ...]]:
        return [(player.level, room.is_shared and player.name) for player in players]

    reseats = seating(room.players) != seating(proposal.players)
    swaps_cards = proposal.real_cards != room.real_cards
    if not room.in_game:
        return False
    is_to_youngest = room.table.rules.first == "youngest" and not room.table.has_begun
    new_first = proposal.reading.get(BEGINS) or (proposal.reading.get(YOUNGEST) and is_to_youngest)
    new_rules = proposal.game in proposal.rules and not _only_restates_rules(room, proposal)
    return bool(reseats or swaps_cards or new_first or new_rules)


def _only_restates_rules(room: Room, proposal: Proposal) -> bool:
    """People tell each other the rules that they are playing by, and want no new deal for it."""
    if not (room.in_game and proposal.game in proposal.rules):
        return False
    if room.begins and proposal.reading.get("first") and not room.table.has_begun:
        return False
    game = room.table.game.id
    return rules_for(room, game, proposal.rules[game]) == room.table.rules


def _needs_confirming(room: Room, proposal: Proposal) -> bool:
    """Before anyone has moved, a person may change their mind about the set-up for free."""
    if not room.in_game or Mark.CONFIRMED in proposal.marks:
        return False
    if proposal.reading.intent is Intent.NEW_GAME:
        return room.table.has_begun or proposal.game == room.table.game.id or room.mode.for_program
    return room.table.has_begun


def rules_after(room: Room, game: str, reading: Reading) -> Rules:
    """If `reading` were granted. Raises `RuleError`."""
    return rules_for(room, game, house_rules.rules_said(reading, game).get(game))


def _remember(room: Room, proposal: Proposal) -> None:
    room.real_cards = proposal.real_cards
    has_people = any(player.is_person for player in proposal.players)
    if has_people and (proposal.is_about_players or not room.settings.players):
        children = {player.name for player in room.settings.players if player.child}
        room.settings.players = [
            # Child mode for the whole table is for this run, not for everyone who sat down in it.
            replace(player, child=player.name in children) if room.mode.child else player
            for player in proposal.players
        ]
    # The easy rules that a child agreed to are not to be the grown-ups' from now on.
    if Mark.OFFERED_EASY not in proposal.marks:
        house_rules.remember(room, proposal.reading, proposal.rules)
    if name := proposal.reading.get(YOUNGEST):
        first_player.note_youngest(room.settings, str(name), proposal.players)


def _acknowledge(room: Room, proposal: Proposal) -> None:
    """What was said starts no game."""
    if room.in_game:
        seated = zip(room.players, proposal.players, strict=True)
        if names := {old.name: new.name for old, new in seated if old.name != new.name}:
            room.players[:] = [replace(p, name=names.get(p.name, p.name)) for p in room.players]
            room.follow_names(names)
    else:
        new_game.clear_table(room)
    if isinstance(me := proposal.reading.get("me"), tuple):
        room.say("hello_you", name=me[0])
    elif proposal.is_about_players:
        new_game.name_players(room, in_full=True)
    elif _only_restates_rules(room, proposal):
        room.say("rule_is_in_force")
    elif proposal.rules:
        game = next(iter(proposal.rules))
        if proposal.rule_set or not room.in_game:
            rules = rules_for(room, game)
            announce_house_rules(room, rules, even_if_usual=True, rule_set=proposal.rule_set)
        else:
            announce_house_rules(room, kit_of(game).rules_type.of(proposal.rules[game]))
        if room.in_game:
            room.say("for_other_game", game=game)
    elif proposal.reading.get(BEGINS):
        room.say("begins_next", player=Person(str(room.begins), is_you=room.begins == UNNAMED))
    elif proposal.reading.intent is not Intent.NEW_GAME:
        room.say("understood")
    if not room.in_game:
        new_game.ask_which_game(room)
