"""Ranking the cues that fit a sentence's clauses, to find the one command that they point to."""

from collections.abc import Sequence
from itertools import pairwise

from kortspill.binding import bind, kind_of
from kortspill.commands.base import Command, Value, Verb
from kortspill.commands.common import NOTHING, Hint, NewGame, No, Tell, Undo, Yes
from kortspill.lang.nb.parser import thresholds
from kortspill.lang.nb.parser.cues import Match, best_match, blocks_of, strays
from kortspill.lang.nb.parser.extension import extension_of
from kortspill.lang.nb.parser.move_clauses import verbs_in
from kortspill.lang.nb.parser.moves import MoveMatch
from kortspill.lang.nb.parser.slot_filling import mentioned_in, short_answer
from kortspill.lang.nb.parser.text.sentence import Sentence, count_at
from kortspill.lang.nb.parser.text.words import EDGE, Clause, WordKind

YES_OR_NO = (Yes.intent, No.intent)


def best_by_cues(sentence: Sentence) -> Command:
    if sentence.situation.real_cards and (answer := short_answer(sentence)):
        return answer
    blocks, clauses = blocks_of(sentence.situation, "referee", "intents"), sentence.clauses
    matches = [match for clause in clauses if (match := best_match(clause, blocks))]
    move, match = _find_move(sentence, matches), _decisive(matches, clauses)
    if move and (match is None or _move_outweighs(move, match, clauses)):
        return move.command
    return _command_of(match, sentence) if match else NOTHING


def _find_move(sentence: Sentence, matches: Sequence[Match]) -> MoveMatch | None:
    game = sentence.situation.game
    firm = [match for match in matches if not match.block.weak]
    others = [match.clause for match in firm if not match.block.lends_its_card]
    free = sentence.only([clause for clause in sentence.clauses if clause not in others])
    for verb in (verb for verb in verbs_in(game) if verb.names_a_card):
        move = extension_of(game).move_reader(verb, free, [m.clause for m in firm]).read()
        if move and (game or (move.has_verb and move.command.names_a_card)):
            return move
    return None


def _decisive(matches: Sequence[Match], clauses: Sequence[Clause]) -> Match | None:
    """Return the last match that counts. A short or weak one needs the rest to be table talk."""
    explained = {match.clause for match in matches}
    unknown = sum(len(strays(clause)) for clause in clauses if clause not in explained)
    is_drowned = unknown >= thresholds.UNKNOWN_WORDS_THAT_DROWN_A_CUE
    firm = [m for m in matches if not m.block.weak and (len(m.covered) > 1 or not is_drowned)]
    if firm:
        starts = [match for match in firm if match.block.intent == NewGame.intent]
        # In «spill agurk, nei, hopp i havet» the last words name a game; they are no move.
        is_a_move = issubclass(kind_of(firm[-1].block.intent, None), Verb)
        is_renamed = starts and is_a_move and firm[-1].clause.of_kind(WordKind.GAME)
        return starts[-1] if is_renamed else firm[-1]
    weak = [match for match in matches if match.block.lenient or not unknown]
    if telling := [match for match in weak if match.block.intent not in YES_OR_NO]:
        return telling[-1]
    return weak[-1] if weak and all(_only_assents(clause, weak) for clause in clauses) else None


def _only_assents(clause: Clause, matches: Sequence[Match]) -> bool:
    covered = {index for match in matches if match.clause is clause for index in match.covered}
    rest = (word for index, word in enumerate(clause.words) if index not in covered)
    if clause.denials and not covered and matches[-1].block.intent == Yes.intent:
        return False  # «Ok, ikke gjør det»
    return all(word.is_a("assent") or word.kind is WordKind.NAME for word in rest)


def _move_outweighs(move: MoveMatch, match: Match, clauses: Sequence[Clause]) -> bool:
    intent = match.block.intent
    if match.block.weak:
        return move.command.names_a_card or move.has_verb or intent not in YES_OR_NO
    if not move.has_verb or intent == Undo.intent:
        return False
    since = clauses[clauses.index(move.clause) + 1 : clauses.index(match.clause) + 1]
    return not (since and (intent == Hint.intent or any(each.has("repair") for each in since)))


def _command_of(match: Match, sentence: Sentence) -> Command:
    intent, values = match.block.intent, dict(match.block.values)
    if values.get("count") == WordKind.NUMBER:
        said_in_cue = (count_at(match.clause, index) for index in sorted(match.covered))
        values["count"] = next((count for count in said_in_cue if count is not None), 0)
    if intent == Tell.intent:
        values = _reported(match.clause, sentence.clauses) | values
    mentioned = mentioned_in(match.clause, sentence, intent)
    return bind(intent, mentioned | values, sentence.situation.game)


def _reported(clause: Clause, clauses: Sequence[Clause]) -> dict[str, Value]:
    """Return what only a report to the referee has: a count, several cards and several names."""
    values: dict[str, Value] = {}
    for word, after in pairwise([*clause.words, EDGE]):
        if word.kind is WordKind.NUMBER and after.lemma != "like":  # «Fire like» has no count.
            values["count"] = word.value
    at = clauses.index(clause)
    onwards, so_far = Clause.joined(clauses[at:]), Clause.joined(clauses[: at + 1])
    if len(cards := onwards.of_kind(WordKind.CARD)) > 1 and not onwards.has("repair"):
        values["ranks"] = tuple(str(card.value) for card in cards)
    is_joined = any(a.lemma == "og" and b.kind is WordKind.NAME for a, b in pairwise(clause.words))
    if is_joined and not Clause(so_far.words[1:]).has("repair"):
        values["also"] = tuple(str(name.value) for name in so_far.of_kind(WordKind.NAME)[:-1])
    return values
