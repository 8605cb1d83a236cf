"""Setting up by talking: one sentence may name the game, the players and house rules."""

from dataclasses import asdict, dataclass, replace

from kortspill.dialogue.hosts.rules_help import announce_house_rules, can_be_easier, rules_for
from kortspill.dialogue.questions.asking import ask_sender, confirm
from kortspill.dialogue.questions.kinds import Missing, Wanted, YesOrNo
from kortspill.dialogue.questions.meanings import Mark, Request
from kortspill.dialogue.room import UNNAMED, Room
from kortspill.dialogue.setup import new_game
from kortspill.dialogue.setup.children import ask_for_the_child
from kortspill.dialogue.setup.line_up import check_names, line_up
from kortspill.engine.bot import Level
from kortspill.engine.contract import FEWEST_PLAYERS, NO_VALUE, RuleError, Rules
from kortspill.engine.players import BadName, Player, check_distinct
from kortspill.games import GAMES, kit_of
from kortspill.intents import Intent, Reading
from kortspill.lang.nb.phrasebook import all_wordings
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
    def is_about_players(self) -> bool:
        return any(self.reading.get(key) is not None for key in ABOUT_PLAYERS)


def play(room: Room, game: str) -> None:
    set_up(room, Request(Reading.of(Intent.NEW_GAME, game=game)))


def set_up(room: Room, request: Request) -> None:
    game = request.reading.game or (room.tabletop.game.id if room.tabletop else None)
    try:
        proposal = _proposal(room, request, game)
        if _ask_who_plays(room, proposal):
            return
        _check(room, proposal)
    except BadName as error:
        room.say(f"name_{error.fault.name}")
    except RuleError as error:
        _explain(room, error, game)
        if error.key == "players":
            # What they say next, such as «Anne og Bo deler en hånd», may make it fit.
            room.open_question(Missing(request.reading, marks=request.marks), room.sender)
    else:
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
    rules = {each: said for each in GAMES if (said := _rules_said(reading, each))}
    if game in rules:
        rules = {game: rules[game]}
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
    _remember(room, proposal)
    if name := proposal.reading.get("without"):
        room.say("removed", name=name)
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
    return room.in_game and (reseats or swaps_cards or proposal.game in proposal.rules)


def _needs_confirming(room: Room, proposal: Proposal) -> bool:
    """Before anyone has moved, a person may change their mind about the set-up for free."""
    if not room.in_game or Mark.CONFIRMED in proposal.marks:
        return False
    if proposal.reading.intent is Intent.NEW_GAME:
        return room.table.has_begun or proposal.game == room.table.game.id or room.mode.for_program
    return room.table.has_begun


def rules_after(room: Room, game: str, reading: Reading) -> Rules:
    """If `reading` were granted. Raises `RuleError`."""
    return rules_for(room, game, _rules_said(reading, game))


def _rules_said(reading: Reading, game_id: str) -> HouseRules:
    rules_type = kit_of(game_id).rules_type
    said: HouseRules = asdict(rules_type()) if reading.get("defaults") else {}
    said |= rules_type.easy if reading.get("easy") else {}
    for key in rules_type.names():
        if isinstance(value := reading.get(key), int | str):
            said[key] = None if value == NO_VALUE else value
    return rules_type.implied_by(said) | said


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
    lasting = {} if Mark.OFFERED_EASY in proposal.marks else proposal.rules
    for game, said in lasting.items():
        usual = asdict(kit_of(game).rules_type())
        rules = room.settings.rules.get(game, {}) | said
        room.settings.rules[game] = {key: v for key, v in rules.items() if v != usual[key]}
        room.given_rules = {key: v for key, v in room.given_rules.items() if key not in said}


def _acknowledge(room: Room, proposal: Proposal) -> None:
    """What was said starts no game."""
    if room.in_game:
        seated = zip(room.players, proposal.players, strict=True)
        renamed = [replace(old, name=new.name) for old, new in seated]
        if renamed != room.players:
            room.players[:] = renamed
            room.table.version += 1
    else:
        new_game.clear_table(room)
    if isinstance(names := proposal.reading.get("me"), tuple):
        room.say("hello_you", name=names[0])
    elif proposal.is_about_players:
        new_game.name_players(room, in_full=True)
    elif room.in_game and proposal.rules:
        room.say("for_other_game", game=next(iter(proposal.rules)))
    elif proposal.rules:
        announce_house_rules(room, rules_for(room, next(iter(proposal.rules))), even_if_usual=True)
    elif proposal.reading.intent is not Intent.NEW_GAME:
        room.say("understood")
    if not room.in_game:
        new_game.ask_which_game(room)


def _explain(room: Room, error: RuleError, game: str | None) -> None:
    key = f"bad_{error.key}"
    if isinstance(error.allowed, range) and key in all_wordings():
        room.say(key, least=error.allowed.start, most=error.allowed.stop - 1)
        if error.key == "players" and isinstance(error.value, int) and error.value > FEWEST_PLAYERS:
            room.say(f"too_many_for_{game}")
    else:
        room.say("bad_rule")
