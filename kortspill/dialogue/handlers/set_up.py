"""Setting up by talking: one sentence may name the game, the players and house rules."""

from dataclasses import dataclass, replace

from kortspill.dialogue import consent
from kortspill.dialogue.hosts.rules_help import announce_house_rules, can_be_easier, rules_for
from kortspill.dialogue.proposal import Consent
from kortspill.dialogue.questions.asking import ask_sender, confirm
from kortspill.dialogue.questions.kinds import Missing, Wanted, YesOrNo
from kortspill.dialogue.questions.meanings import Mark, Request
from kortspill.dialogue.room import UNNAMED, Room
from kortspill.dialogue.rule_menu import rule_changes
from kortspill.dialogue.setup import first_player, house_rules, new_game, renaming
from kortspill.dialogue.setup.children import ask_for_the_child
from kortspill.dialogue.setup.line_up import check_names, line_up
from kortspill.engine.bot import Level
from kortspill.engine.contract import FEWEST_PLAYERS, RuleError, Rules
from kortspill.engine.players import BadName, Player, check_distinct
from kortspill.intents import BEGINS, YOUNGEST, Intent, Reading
from kortspill.lang.nb.phrasebook import Person, Phrase
from kortspill.registry import GAMES, definition_of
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
class Plan:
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
        current = room.table.game.id if room.tabletop else None
        new_game.ask_which_game(room, (game for game in GAMES if game != current))
        return
    game = request.reading.game or (room.tabletop.game.id if room.tabletop else None)
    if house_rules.refuse_what_does_not_fit(room, request.reading, game):
        return
    try:
        plan = _plan(room, request, game)
        if _ask_who_plays(room, plan):
            return
        if (named := first_player.with_names(room, request, plan.players)) is None:
            return
        plan = replace(plan, reading=named.reading)
        _check(room, plan)
    except BadName as error:
        room.say(f"name_{error.fault.name}")
    except RuleError as error:
        house_rules.explain_error(room, error, game)
        if error.key == "players":
            # What they say next, such as «Anne og Bo deler en hånd», may make it fit.
            room.open_question(Missing(request.reading, marks=request.marks), room.sender)
    else:
        if not first_player.comes_too_late(room, plan.reading):
            _grant(room, plan)


def _plan(room: Room, request: Request, game: str | None) -> Plan:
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
    players = [
        replace(player, id=room.players[seat].id)
        if (seat := room.seat_of(player.name)) is not None
        else player
        for player in room.household.identify(players)
    ]
    return Plan(reading, request.marks, game, players, real_cards, rules)


def _ask_who_plays(room: Room, plan: Plan) -> bool:
    """Only someone who plays alone can go without a name."""
    people = [player.name for player in plan.players if player.is_person]
    if len(people) > 1 and UNNAMED in people:
        ask_sender(room, Missing(plan.reading, Wanted.NAME, plan.marks), "your_name")
        return True
    is_short = plan.real_cards and len(people) < FEWEST_PLAYERS
    if is_short or plan.reading.get("unnamed_people"):
        partial = plan.reading.but(real_cards=int(plan.real_cards), unnamed_people=None)
        ask_sender(room, Missing(partial, Wanted.PEOPLE, plan.marks), "who_plays")
        return True
    return False


def _check(room: Room, plan: Plan) -> None:
    names = [player.name for player in plan.players]
    check_distinct(names)
    check_names([name for name in names if name != UNNAMED and room.seat_of(name) is None])
    for game in GAMES:
        if game == plan.game or game in plan.rules:
            players = len(plan.players) if game == plan.game else FEWEST_PLAYERS
            rules_for(room, game, plan.rules.get(game)).check(players)


def _grant(room: Room, plan: Plan) -> None:
    is_new_game = plan.reading.intent is Intent.NEW_GAME
    game = plan.game if is_new_game or _takes_a_new_deal(room, plan) else None
    needs = _consent_for(room, plan, game)
    if game and not needs and _needs_confirming(room, plan):
        confirm(room, plan.reading, "confirm_new_game" if is_new_game else "confirm_change")
        return
    if game and ask_for_the_child(room, Request(plan.reading, plan.marks), plan.players):
        return
    if game and _offer_easy_rules(room, plan, game):
        return
    has_begun = room.in_game and room.table.has_begun
    begins = first_player.named_to_begin(room, plan.reading, plan.players)
    request = Request(plan.reading.but(begins=begins), plan.marks)
    if game and first_player.ask_for_the_youngest(
        room, request, plan.players, rules_for(room, game, plan.rules.get(game))
    ):
        return
    # Last of all, so that what is agreed to is all that is done.
    if consent.propose(room, Request(plan.reading, plan.marks), needs, _wish(room, plan, game)):
        return
    plan = _keep_who_is_introduced(room, plan)
    _remember(room, plan)
    if name := plan.reading.get("without"):
        room.say("removed", name=name)
    if game or not room.in_game:
        room.begins = begins
    if game is None:
        _acknowledge(room, plan)
        return
    if has_begun and room.archive.is_saved:
        room.say("old_game_kept")
    rules = rules_for(room, game, plan.rules.get(game))
    new_game.start_game(
        room,
        game,
        plan.players,
        rules,
        same_decks=not (is_new_game or has_begun),
        suggest_easy=Mark.OFFERED_EASY not in plan.marks,
        read_back=Mark.OFFERED_EASY not in plan.marks and bool(plan.rules or plan.is_about_players),
        rule_set=plan.rule_set,
    )


def _consent_for(room: Room, plan: Plan, game: str | None) -> list[Consent]:
    """Return who must agree: all who lose a seat or an adult's say, and to a new deal an adult."""
    planned = {player.id: player for player in plan.players if player.is_person}
    touched = [
        player
        for player in room.players
        if player.id not in planned or (planned[player.id].child and not player.child)
    ]
    needs = consent.of_each(room, touched)
    general = consent.of_another_adult(room) if game and room.in_game else []
    return needs + [one for one in general if not any(n.voters <= one.voters for n in needs)]


def _wish(room: Room, plan: Plan, game: str | None) -> Phrase:
    """Return all that the plan would change, in a sentence."""
    changes = [Phrase("wish_to_begin", {"game": game})] if game else []
    if plan.players != [replace(player, away=False) for player in room.players]:
        seats = [Phrase("as_child", {"name": p.name}) if p.child else p.name for p in plan.players]
        changes.append(Phrase("wish_to_seat", {"players": seats}))
    if plan.real_cards != room.real_cards:
        changes.append(Phrase("wish_for_real_cards" if plan.real_cards else "wish_for_dealt_cards"))
    if game:
        rules = rules_for(room, game, plan.rules.get(game))
        if changed := rule_changes(game, rules_for(room, game), rules):
            changes.append(Phrase("wish_for_rules", {"rules": changed}))
    return Phrase("wish_for_changes", {"name": room.sender_name, "changes": changes})


def _keep_who_is_introduced(room: Room, plan: Plan) -> Plan:
    """Someone alone who says a name that is new here is the same person, if that is known."""
    me = plan.reading.get("me")
    people = [player for player in room.players if player.is_person]
    if not (isinstance(me, tuple) and len(people) == 1):
        return plan
    old, is_gone = people[0], people[0].id not in [player.id for player in plan.players]
    new = next((p for p in plan.players if p.is_person and p.id != old.id), None)
    if not (new and is_gone and (room.sender or old.name == UNNAMED)):
        return plan
    if not renaming.is_known(room, new.name):
        room.household.names[old.id] = new.name
        return replace(plan, players=room.household.identify(plan.players))
    return plan


def _offer_easy_rules(room: Room, plan: Plan, game: str) -> bool:
    """A child who only says «ja» gets them too."""
    is_for_a_child = room.mode.child or any(player.child for player in plan.players)
    is_settled = plan.rules or Mark.OFFERED_EASY in plan.marks or room.mode.for_program
    is_again = room.tabletop is not None and room.table.game.id == game
    if is_settled or is_again or not (is_for_a_child and can_be_easier(rules_for(room, game))):
        return False
    usual = Request(plan.reading, Mark.OFFERED_EASY | Mark.CONFIRMED)
    ask_sender(room, YesOrNo(usual.but(easy=1), usual, harmless=True), f"offer_easy_{game}")
    return True


def _takes_a_new_deal(room: Room, plan: Plan) -> bool:
    """A lone player who says their name just gets it."""

    def seating(players: list[Player]) -> list[tuple[object, ...]]:
        return [(player.level, room.is_shared and player.name) for player in players]

    reseats = seating(room.players) != seating(plan.players)
    swaps_cards = plan.real_cards != room.real_cards
    if not room.in_game:
        return False
    is_to_youngest = room.table.rules.first == "youngest" and not room.table.has_begun
    new_first = plan.reading.get(BEGINS) or (plan.reading.get(YOUNGEST) and is_to_youngest)
    new_rules = plan.game in plan.rules and not _only_restates_rules(room, plan)
    return bool(reseats or swaps_cards or new_first or new_rules)


def _only_restates_rules(room: Room, plan: Plan) -> bool:
    """People tell each other the rules that they are playing by, and want no new deal for it."""
    if not (room.in_game and plan.game in plan.rules):
        return False
    if room.begins and plan.reading.get("first") and not room.table.has_begun:
        return False
    game = room.table.game.id
    return rules_for(room, game, plan.rules[game]) == room.table.rules


def _needs_confirming(room: Room, plan: Plan) -> bool:
    """Before anyone has moved, a person may change their mind about the set-up for free."""
    if not room.in_game or Mark.CONFIRMED in plan.marks:
        return False
    if plan.reading.intent is Intent.NEW_GAME:
        return room.table.has_begun or plan.game == room.table.game.id or room.mode.for_program
    return room.table.has_begun


def rules_after(room: Room, game: str, reading: Reading) -> Rules:
    """If `reading` were granted. Raises `RuleError`."""
    return rules_for(room, game, house_rules.rules_said(reading, game).get(game))


def _remember(room: Room, plan: Plan) -> None:
    room.real_cards = plan.real_cards
    has_people = any(player.is_person for player in plan.players)
    if has_people and (plan.is_about_players or not room.settings.players):
        children = {player.name for player in room.settings.players if player.child}
        room.settings.players = [
            # Child mode for the whole table is for this run, not for everyone who sat down in it.
            replace(player, child=player.name in children) if room.mode.child else player
            for player in plan.players
        ]
    # The easy rules that a child agreed to are not to be the grown-ups' from now on.
    if Mark.OFFERED_EASY not in plan.marks:
        house_rules.remember(room, plan.reading, plan.rules)
    if name := plan.reading.get(YOUNGEST):
        first_player.note_youngest(room.settings, str(name), plan.players)


def _acknowledge(room: Room, plan: Plan) -> None:
    """What was said starts no game."""
    if room.in_game:
        if [each.name for each in room.players] != [each.name for each in plan.players]:
            renaming.relabel_seats(room, plan.players)
    else:
        new_game.clear_table(room)
    if isinstance(me := plan.reading.get("me"), tuple):
        room.say("hello_you", name=me[0])
    elif plan.is_about_players:
        new_game.name_players(room, in_full=True)
    elif _only_restates_rules(room, plan):
        room.say("rule_is_in_force")
    elif plan.rules:
        game = next(iter(plan.rules))
        if plan.rule_set or not room.in_game:
            rules = rules_for(room, game)
            announce_house_rules(room, rules, even_if_usual=True, rule_set=plan.rule_set)
        else:
            announce_house_rules(room, definition_of(game).rules_type.of(plan.rules[game]))
        if room.in_game:
            room.say("for_other_game", game=game)
    elif plan.reading.get(BEGINS):
        room.say("begins_next", player=Person(str(room.begins), is_you=room.begins == UNNAMED))
    elif plan.reading.intent is not Intent.NEW_GAME:
        room.say("understood")
    if not room.in_game:
        new_game.ask_which_game(room)
