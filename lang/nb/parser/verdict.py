"""Weighing a sentence's clauses against each other, to find the one thing that it means."""

from collections.abc import Sequence
from itertools import pairwise

from kortspill.intents import NOTHING, YES_OR_NO, Intent, Reading, Situation, Trait, Value
from kortspill.lang.nb.parser.cards.mentions import Sentence, count_at, value_of
from kortspill.lang.nb.parser.cards.moves import Move, read_move
from kortspill.lang.nb.parser.cues import Match, best_match, blocks_of, strays
from kortspill.lang.nb.parser.text.words import EDGE, Clause, WordKind
from kortspill.lang.nb.templates import circumstance, moves_of

#: Beside so many foreign words, a one-word cue is an accident.
FOREIGN_WORDS_THAT_DROWN_A_WORD = 3


def read_by_cues(clauses: Sequence[Clause], situation: Situation) -> Reading:
    now = circumstance(situation)
    blocks = blocks_of("referee", now) + blocks_of("intents", now)
    matches = [match for clause in clauses if (match := best_match(clause, blocks))]
    move, match = _find_move(clauses, matches, situation), _decisive(matches, clauses)
    if move and (match is None or _move_outweighs(move, match, clauses)):
        return move.reading
    return _reading_of(match, clauses) if match else NOTHING


def with_what_was_named(intent: Intent, clause: Clause, clauses: Sequence[Clause]) -> Reading:
    """For an intent other than a move: the player, card, game and count that go with it."""
    values: dict[str, Value] = {}
    for key, kind in (("player", WordKind.NAME), ("rank", WordKind.CARD), ("suit", WordKind.SUIT)):
        if said := clause.of_kind(kind):
            values[key] = said[-1].value
    if intent is Intent.CHILD_MODE and (strangers := clause.of_kind(WordKind.STRANGER)):
        values.setdefault("player", strangers[-1].text.title())
    sentence = Sentence(clauses)
    if games := sentence.mentions(value_of(WordKind.GAME)):
        values["game"] = games[-1].value
    if intent is Intent.GIVE and (counts := sentence.mentions(count_at)):
        values["count"] = counts[-1].value
    return Reading.of(intent, **values)


def _find_move(
    clauses: Sequence[Clause], matches: Sequence[Match], situation: Situation
) -> Move | None:
    firm = [match for match in matches if not match.block.weak]
    # «Jeg har en konge, har du en?» finds its card in what would else be an answer.
    others = [match.clause for match in firm if match.block.intent != Intent.GIVE]
    free = [clause for clause in clauses if clause not in others]
    taken = [match.clause for match in firm]
    for intent in (each for each in moves_of(situation.game) if each.has(Trait.NAMES_A_CARD)):
        move = read_move(intent, free, taken, situation)
        if move and (situation.game or (move.has_verb and move.reading.is_move)):
            return move
    return None


def _decisive(matches: Sequence[Match], clauses: Sequence[Clause]) -> Match | None:
    """The last thing said stands. A short or weak cue needs the rest to be table talk too."""
    explained = {match.clause for match in matches}
    foreign = sum(len(strays(clause)) for clause in clauses if clause not in explained)
    is_drowned = foreign >= FOREIGN_WORDS_THAT_DROWN_A_WORD
    firm = [
        match
        for match in matches
        if not match.block.weak and (len(match.covered) > 1 or not is_drowned)
    ]
    if firm:
        starts = [match for match in firm if match.block.intent == Intent.NEW_GAME]
        # In «spill agurk, nei, hopp i havet» the last words name a game; they are no answer.
        return starts[-1] if starts and firm[-1].block.intent == Intent.GO_FISH else firm[-1]
    weak = [match for match in matches if match.block.lenient or not foreign]
    if telling := [match for match in weak if match.block.intent not in YES_OR_NO]:
        return telling[-1]
    return weak[-1] if weak and all(_only_assents(clause, weak) for clause in clauses) else None


def _only_assents(clause: Clause, matches: Sequence[Match]) -> bool:
    covered = {index for match in matches if match.clause is clause for index in match.covered}
    rest = (word for index, word in enumerate(clause.words) if index not in covered)
    if clause.denials and not covered and matches[-1].block.intent == Intent.YES:
        return False  # «Ok, ikke gjør det»
    return all(word.is_a("assent") or word.kind is WordKind.NAME for word in rest)


def _move_outweighs(move: Move, match: Match, clauses: Sequence[Clause]) -> bool:
    intent = match.block.intent
    if match.block.weak:
        return move.reading.is_move or move.has_verb or intent not in YES_OR_NO
    if not move.has_verb or intent == Intent.UNDO:
        return False
    since = clauses[clauses.index(move.clause) + 1 : clauses.index(match.clause) + 1]
    return not (since and (intent == Intent.HINT or any(each.has("repair") for each in since)))


def _reading_of(match: Match, clauses: Sequence[Clause]) -> Reading:
    intent, values = Intent(match.block.intent), dict(match.block.values)
    if values.get("count") == WordKind.NUMBER:
        said_in_cue = (count_at(match.clause, index) for index in sorted(match.covered))
        values["count"] = next((count for count in said_in_cue if count is not None), 0)
    elif intent is Intent.TELL:
        for word, after in reversed([*pairwise([*match.clause.words, EDGE])]):
            # «Fire like» does not say which.
            if word.kind is WordKind.NUMBER and after.lemma != "like":
                values.setdefault("count", word.value)
    onwards = clauses[clauses.index(match.clause) :]
    cards = [word for each in onwards for word in each.of_kind(WordKind.CARD)]
    if intent is Intent.TELL and len(cards) > 1 and not any(each.has("repair") for each in onwards):
        values["ranks"] = tuple(str(card.value) for card in cards)
    if intent is Intent.TELL and (also := _joined_names(match.clause, clauses)):
        values["also"] = also
    return with_what_was_named(intent, match.clause, clauses).but(**values)


def _joined_names(clause: Clause, clauses: Sequence[Clause]) -> tuple[str, ...]:
    """All but the last of «Kari, Petter og Åse»."""
    words = [word for each in clauses[: clauses.index(clause) + 1] for word in each.words]
    is_joined = any(a.lemma == "og" and b.kind is WordKind.NAME for a, b in pairwise(clause.words))
    names = tuple(str(word.value) for word in words if word.kind is WordKind.NAME)
    return names[:-1] if is_joined and not any(word.is_a("repair") for word in words[1:]) else ()
