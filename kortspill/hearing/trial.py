"""`doctor --listen`: measures how well each engine hears one person read ten sentences."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice
from pathlib import Path

from kortspill.commands.base import Command
from kortspill.commands.common import NOTHING
from kortspill.hearing.ear import Ear
from kortspill.hearing.listener import Listener
from kortspill.lang.nb.parser import parse
from kortspill.lang.nb.speech import sound as words
from kortspill.utterance import Heard, Situation
from kortspill.voice.audio import Samples, as_wav
from kortspill.voice.capture.frames import FRAME_S, Gate
from kortspill.voice.errors import VoiceError

PATIENCE_S = 20
OUTCOMES = ("right", "right, but asks back", "missed", "wrong")

Frames = Iterator[tuple[Samples, Gate]]


def run_trial(
    fresh_frames: Callable[[], Frames],
    engines: Sequence[str],
    tell: Callable[[str], None],
    keep_in: Path | None = None,
) -> None:
    ears = {engine: Ear(engine) for engine in engines}
    listening_ear = ears.get("vosk") or Ear("vosk")
    tallies = {engine: Counter[str]() for engine in engines}
    sentences = words.trial_sentences()
    for number, (sentence, situation) in enumerate(sentences, 1):
        for ear in ears.values():
            ear.prepare(situation)
        tell(f"\n{number}/{len(sentences)}  Read aloud: {sentence}")
        speech = _one_utterance(fresh_frames(), listening_ear, situation)
        if speech is None:
            raise VoiceError(f"Nobody was heard in {PATIENCE_S} seconds.")
        if keep_in:
            _keep(keep_in, speech, sentence, situation)
        for engine, ear in ears.items():
            heard = ear.hear(speech, situation)
            outcome = judge(heard, parse(sentence, situation))
            tallies[engine][outcome] += 1
            tell(f"      {engine:<8} {outcome}: «{heard.text}»")
    tell("")
    for engine, tally in tallies.items():
        tell(f"--engine {engine}: " + "; ".join(f"{tally[each]} {each}" for each in OUTCOMES))


def judge(heard: Heard, meant: Command) -> str:
    right, asks_back, missed, wrong = OUTCOMES
    if (heard.command.intent, heard.command.slots) == (meant.intent, meant.slots):
        return right if heard.sure else asks_back
    return wrong if heard.sure and heard.command != NOTHING else missed


def _one_utterance(frames: Frames, ear: Ear, situation: Situation) -> Samples | None:
    heard = Listener(ear, lambda: situation).listen(islice(frames, round(PATIENCE_S / FRAME_S)))
    return next((utterance.speech for utterance in heard), None)


def _keep(folder: Path, speech: Samples, sentence: str, situation: Situation) -> None:
    """Save a recording, with a transcript for training and a line in clips.jsonl."""
    stems = (f"said-{number:04}" for number in count(1))
    path = folder / f"{next(stem for stem in stems if not any(folder.glob(f'{stem}.*')))}.wav"
    command = parse(sentence, situation)
    case = {
        "file": path.name,
        "text": sentence,
        "kind": "command",
        "voice": "people",
        "game": situation.game,
        "names": situation.names,
        "noisy": False,
        "intent": command.intent,
        "slots": command.slots,
    }
    path.write_bytes(as_wav(speech))
    path.with_suffix(".txt").write_text(f"{sentence}\n", encoding="utf-8")
    with (folder / "clips.jsonl").open("a", encoding="utf-8") as manifest:
        print(json.dumps(case, ensure_ascii=False), file=manifest)
