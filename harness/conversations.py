"""Plays a whole conversation with `kortspill play --json`, and judges how it ends.

tests/conversations/README.md explains a case.
"""

import json
import re
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

from click.testing import CliRunner

from kortspill.cli.play import play
from kortspill.engine.cards import full_deck

RESTART = "RESTART"
#: The fields of a reply that the last line may change.
STATE = ("game", "rules", "away", "turn", "cards", "hands", "scores", "over", "winners")


@dataclass
class Verdict:
    #: The keys of `expect` that did not hold.
    missed: list[str]
    said: str
    #: It changed the game, and left a wrong score, player, rule or move.
    is_wrong: bool
    #: It was right only after a «ja».
    was_confirmed: bool = False


def cases_in(file):
    return [json.loads(line) for line in Path(file).read_text(encoding="utf-8").splitlines()]


def judge(case):
    """Play the case. A change that the table asks about first gets one «ja»."""
    verdict, expect = _play(case), case["expect"]
    is_a_change = expect.keys() & {*STATE, "players", "ended"} and "unchanged" not in expect
    if not (verdict.missed and is_a_change and "?" in verdict.said):
        return verdict
    confirmed = _play(case, then=["ja"])
    return replace(confirmed, is_wrong=verdict.is_wrong and confirmed.is_wrong, was_confirmed=True)


def _play(case, then=()):
    with tempfile.TemporaryDirectory() as home:
        arguments, replies = [*case["start"], *_deck(case, home)], []
        *earlier, last = "\n".join([*case["lines"], *then]).split(f"{RESTART}\n")
        for lines in earlier:
            replies += _replies(home, arguments, lines)
            arguments = []
        # One line more shows whether the program has ended.
        latest = _replies(home, arguments, f"{last}\nhvem leder?\n")
    asked = len(last.splitlines()) + 1
    if len(latest) < asked:
        return Verdict(["ended"], "", is_wrong=True)
    before, *answers = [*replies, *latest[:asked]][-2 - len(then) :]
    expect = {"silent": False, "ended": False} | case["expect"]
    return _verdict(expect, before, answers, has_ended=len(latest) == asked)


def _replies(home, arguments, lines):
    runner = CliRunner(env={"KORTSPILL_HOME": home}, catch_exceptions=False)
    (typed := Path(home, "typed")).write_text(lines, encoding="utf-8")
    with typed.open("rb") as stdin:
        result = runner.invoke(play, [*map(str, arguments), "--seed=1", "--json"], input=stdin)
    return [*map(json.loads, result.stdout.splitlines())]


def _deck(case, home):
    """Return the option that deals the case's hands, with its `next` cards on top of the rest."""
    if "hands" not in case:
        return []
    rounds = zip(*(hand.split() for hand in case["hands"]), strict=True)
    stacked = [card for cards in rounds for card in cards] + case.get("next", "").split()
    by_suit = sorted(full_deck(), key=lambda card: ("♠♥♦♣".index(card.suit), card.rank))
    cards = dict.fromkeys([*stacked, *map(str, by_suit)])
    (file := Path(home, "deck")).write_text(" ".join(cards), encoding="utf-8")
    return ["--deck", file]


def _verdict(expect, before, answers, *, has_ended):
    reply = answers[-1]
    said = " ".join(text for a in answers for text in (a["say"], *a["private"].values())).strip()
    found = reply | {
        "players": list(reply["scores"] or reply["cards"]),
        "unchanged": all(reply[key] == before[key] for key in STATE),
        "silent": not said,
        "ended": has_ended,
    }
    missed = [
        key for key, wanted in expect.items() if not _holds(key, wanted, found.get(key), said)
    ]
    is_wrong = not found["unchanged"] and bool({*missed} & {*STATE, "players", "unchanged"})
    return Verdict(missed, said, is_wrong)


def _holds(key, wanted, found, said):
    match key:
        case "says" | "never_says":
            fits = [bool(re.search(pattern, said, re.IGNORECASE)) for pattern in wanted]
            return all(fits) if key == "says" else not any(fits)
        case "most_words":
            return len(said.split()) <= wanted
        case "rules" | "scores":
            return _folded(wanted).items() <= _folded(found or {}).items()
        case "players" | "away" | "winners":
            return _folded(dict.fromkeys(wanted)) == _folded(dict.fromkeys(found))
    return str(wanted).casefold() == str(found).casefold()


def _folded(entries):
    return {key.casefold(): value for key, value in entries.items()}
