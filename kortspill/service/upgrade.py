"""The offer of Piper's voice and Whisper, and setting them up in the background after a yes."""

import contextlib
import threading
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Self

from kortspill.lang.nb.speech import sound as words
from kortspill.speech_models import is_ready, usual_sources
from kortspill.voice.errors import VoiceError
from kortspill.voice.store import models as store
from kortspill.voice.store.models import Kind


class Upgrade:
    """One question, for any front end to ask. Nothing touches the network before its yes.

    `tell` gets the news, from any thread. A no, and a yes that worked, hold for the machine.
    """

    def __init__(self, kinds: Iterable[Kind], tell: Callable[[str], None]) -> None:
        self._kinds, self._tell = [kind for kind in kinds if kind.can_be_had], tell
        self._answering = threading.Lock()
        self._is_answered = False
        #: Puts a kind of model to use, once it is there.
        self.take_up: Callable[[Kind], None] = lambda kind: None
        #: What is being done. It is empty before and after.
        self.progress = ""
        #: How it went.
        self.outcome, self.has_failed = "", False

    @classmethod
    def of_options(
        cls, engine: str, model: str | None, tts: str, tell: Callable[[str], None]
    ) -> Self:
        """Offer only what --engine, --model and --tts leave open."""
        is_open = {Kind.PIPER: tts == "auto", Kind.WHISPER: engine == "auto" and not model}
        return cls(filter(is_open.get, is_open), tell)

    @property
    def missing(self) -> list[Kind]:
        try:
            return [kind for kind in self._kinds if not is_ready(kind)]
        except VoiceError:
            return []  # There would be nowhere to keep them.

    @property
    def question(self) -> str:
        """Names the size and licence of each part. It is empty if there is nothing to ask."""
        missing = [] if self.progress else self.missing
        return words.for_upgrade("question", missing) if missing else ""

    @property
    def is_due(self) -> bool:
        """Whether to put the question unasked."""
        return bool(self.question) and not self._is_answered and not _answer_file().exists()

    def answer(self, *, is_yes: bool) -> None:
        """Take a typed or tapped answer, and return at once."""
        with self._answering:
            if self.progress or not (missing := self.missing):
                return
            self._is_answered, self.outcome = True, ""
            if is_yes:
                self.progress = words.for_upgrade("fetching", missing[:1], percent=0)
                threading.Thread(target=self._set_up_all, args=[missing], daemon=True).start()
            else:
                _remember(is_answered=True)

    def _set_up_all(self, kinds: list[Kind]) -> None:
        news, failed = [], []
        for kind in kinds:
            try:
                news.append(self._set_up(kind))
            except Exception as error:  # Whatever it is, the game goes on as before.
                self._tell(str(error) or repr(error))
                failed.append(kind)
        if failed:
            news.append(words.for_upgrade("failed", failed))
        _remember(is_answered=not failed)
        self.outcome, self.has_failed = " ".join(news), bool(failed)
        self._tell(self.outcome)
        self.progress = ""

    def _set_up(self, kind: Kind) -> str:
        from kortspill.voice.store import fetching, packages

        self._tell(words.for_upgrade("starting", [kind]))
        if not kind.is_installed:
            self.progress = words.for_upgrade("installing", [kind])
            packages.install(kind)
        self._show_share(kind, 0)
        is_usual = True
        if not is_ready(kind):
            sources = usual_sources(kind)
            model = fetching.fetch_first(sources, lambda _: None, partial(self._show_share, kind))
            is_usual = model.name == sources[0]
        self.take_up(kind)
        return words.for_upgrade("ready" if is_usual else "stand_in", [kind])

    def _show_share(self, kind: Kind, share: float) -> None:
        stage = "fetching" if share < 1 else "preparing"
        self.progress = words.for_upgrade(stage, [kind], percent=int(100 * share))


def _answer_file() -> Path:
    return store.root() / "upgrade-answered"


def _remember(*, is_answered: bool) -> None:
    with contextlib.suppress(OSError):
        if is_answered:
            store.root().mkdir(parents=True, exist_ok=True)
            _answer_file().touch()
        else:
            _answer_file().unlink()
