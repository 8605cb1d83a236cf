"""Arbitration: choosing between the command that the cues found and the classifier's intent."""

from dataclasses import replace

from kortspill.binding import bind, kind_of
from kortspill.commands import common
from kortspill.commands.base import Command, Trait
from kortspill.commands.common import NOTHING
from kortspill.lang.nb.parser import thresholds
from kortspill.lang.nb.parser.classifier import probabilities
from kortspill.lang.nb.parser.extension import extension_of
from kortspill.lang.nb.parser.move_clauses import verbs_in
from kortspill.lang.nb.parser.slot_filling import mentioned_in
from kortspill.lang.nb.parser.text.sentence import Sentence
from kortspill.lang.nb.parser.text.words import VOCABULARY, Clause, WordKind

#: These share their words with other intents («hvisk», «du hvisker»), so their cues always stand.
LOOK_ALIKES = (common.ResetHistory, common.Quieter, common.Redo)
NAMED = (WordKind.CARD, WordKind.SUIT, WordKind.NUMBER, WordKind.PICK, WordKind.NAME)


def arbitrate(cued: Command, sentence: Sentence) -> Command:
    """Return the cued command or the classifier's, marked `doubtful` if it should be confirmed."""
    is_bare = all(word.kind in NAMED or word.is_a("beside_a_card") for word in sentence.words)
    is_refereed = sentence.situation.real_cards and cued != NOTHING
    if is_refereed or (cued.names_a_card and is_bare):
        return cued  # The classifier knows no referee, and «7ere» can mean nothing else.
    chances = probabilities(sentence)
    if cued.has(Trait.MOVE) and cued.intent not in chances:
        return cued  # The move of a game that has no labelled phrases.
    likeliest = kind_of(max(chances, key=chances.__getitem__), sentence.situation.game)
    chance = chances[likeliest.intent]
    overrules = (
        _is_talk(likeliest)
        and chance > thresholds.TALK_OVERRULES
        and not isinstance(cued, LOOK_ALIKES)
    )
    if likeliest.intent == cued.intent or (_stands(cued, chances, sentence) and not overrules):
        is_doubtful = cued.names_a_card and chances[cued.intent] < thresholds.MOVE_IS_SURE
        return replace(cued, doubtful=is_doubtful)
    if chance > _threshold(likeliest):
        return _classified(likeliest, chance, sentence)
    return NOTHING if cued.names_a_card else cued


def _is_talk(kind: type[Command]) -> bool:
    """Return whether it is worded too freely for cues, so that the classifier leads."""
    return kind.has(Trait.ONLY_IF_SURE) or kind in (common.Rename, common.RemovePlayer)


def _threshold(kind: type[Command]) -> float:
    if kind.has(Trait.NAMES_A_CARD):
        return thresholds.ACCEPT_COSTLY
    return thresholds.ACCEPT_TALK if _is_talk(kind) else thresholds.ACCEPT


def _stands(cued: Command, chances: dict[str, float], sentence: Sentence) -> bool:
    """Return whether the classifier finds the cued command probable enough, or cannot judge it."""
    if cued.intent not in chances or "topic" in cued.said:
        return True
    if not cued.names_a_card:
        return cued != NOTHING and chances[cued.intent] > thresholds.CUES_STAND
    # The moves of other games are no rivals.
    game = sentence.situation.game
    own = {verb.kind.intent for verb in verbs_in(game)}
    rivals = (each for each in chances if each in own or not kind_of(each, game).has(Trait.MOVE))
    if chances[cued.intent] > thresholds.MOVE_STANDS * sum(chances[each] for each in rivals):
        return True
    alone = _move_after_a_lead_in(sentence)
    return bool(alone and probabilities(alone)[cued.intent] > thresholds.MOVE_STANDS_ALONE)


def _move_after_a_lead_in(sentence: Sentence) -> Sentence | None:
    """Return the last clause of «ikke se så sur ut, jeg legger en firer»."""
    said = [clause for clause in sentence.clauses if not clause.denials]
    if not Clause.joined(sentence.clauses[:-1]).of_kind(WordKind.CARD):
        # «Jeg trekker, nei, jeg legger fireren»: what was taken back has no say.
        repairs = [index for index, clause in enumerate(said[:-1]) if clause.has("repair")]
        said = said[repairs[-1] + 1 :] if repairs else said
    with_a_card = [clause for clause in said if clause.of_kind(WordKind.CARD)]
    is_led_up_to = 0 < len(said) < len(sentence.clauses) and with_a_card == said[-1:]
    return sentence.only(said[-1:]) if is_led_up_to else None


def _classified(kind: type[Command], chance: float, sentence: Sentence) -> Command:
    """Make a command of an intent that no cue found, unless the words rule it out."""
    whole, game = sentence.whole, sentence.situation.game
    if kind.has(Trait.MOVE):
        verb = next((verb for verb in verbs_in(game) if game and verb.kind is kind), None)
        if verb is None or (verb.names_a_card and sentence.situation.real_cards):
            return NOTHING
        if verb.names_a_card:
            move = extension_of(game).move_reader(verb, sentence, is_certain=True).read()
            return replace(move.command, doubtful=move.command.names_a_card) if move else NOTHING
        if not verb.answers and _is_about_another(whole):
            return NOTHING
    command = bind(kind.intent, mentioned_in(whole, sentence, kind.intent), game)
    if not kind.has(Trait.COSTLY):
        return command
    is_probable = chance > thresholds.ACCEPT_COSTLY
    if any(clause.denials for clause in sentence.clauses):
        # A cue accounts for every «ikke» beside it, and the classifier does not.
        return replace(command, doubtful=kind is not common.Yes) if is_probable else NOTHING
    if kind is common.Quit and whole.has("going_on") and not whole.has("not_now"):
        return NOTHING  # «… spille mer» is mostly said with «ikke», so it looks like quitting.
    return replace(command, doubtful=kind is common.Undo or not is_probable)


def _is_about_another(words: Clause) -> bool:
    """Return whether the move is someone else's: «Kari har ett kort igjen»."""
    names_another = words.has("others") or bool(words.of_kind(WordKind.NAME, WordKind.STRANGER))
    return names_another and not (words.has("self") or words.holds_any(VOCABULARY["requests"]))
