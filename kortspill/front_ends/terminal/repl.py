"""The game in a terminal: a prompt under the cards, and the conversation scrolling above."""

import asyncio
from collections import deque
from enum import Enum, auto
from functools import partial
from itertools import groupby, takewhile
from time import monotonic

from prompt_toolkit import PromptSession, print_formatted_text
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from kortspill.commands.common import Choose
from kortspill.dialogue.public_state import PublicState
from kortspill.dialogue.response import Response
from kortspill.dialogue.script import Line
from kortspill.front_ends.console import Console, SoundNotice
from kortspill.front_ends.sound import SoundState
from kortspill.front_ends.streams import key_code_length, printable
from kortspill.front_ends.terminal import faces, panel
from kortspill.front_ends.terminal.card_art import Row, pile
from kortspill.front_ends.terminal.completion import PhraseCompleter
from kortspill.front_ends.terminal.handover import WIPE, Handover
from kortspill.lang.nb.phrasebook import label
from kortspill.service.room import Room, Update
from kortspill.utterance import Heard

PROMPT = "› "
CHILD_PATIENCE_S = 15
POLL_S = 0.05
PARAGRAPHS_KEPT_AFTER_A_WIPE = 3
LONGEST_ECHO = 200
#: The status, the prompt and a few lines of talk must fit beside the cards.
ROWS_BESIDE_THE_CARDS = 7


class Signal(Enum):
    """Input that has no words: a child's silence, or an arrow key."""

    SILENCE = auto()
    FIRST = auto()
    SECOND = auto()


Arrival = str | Heard | SoundNotice | Signal


class Repl:
    """Draws a room in the terminal, and reads its keys."""

    def __init__(self, room: Room, console: Console) -> None:
        self._room, self._console = room, console
        self._handover = Handover(room.latest)
        #: For the one who holds a shared screen.
        self._secrets: list[Line] = []
        self._recent: deque[Row] = deque(maxlen=PARAGRAPHS_KEPT_AFTER_A_WIPE)
        self._half_typed = Document()
        self._quiet_since = monotonic()
        self._prompt: PromptSession[Arrival] = PromptSession(
            self._panel,
            bottom_toolbar=self._status,
            placeholder=self._placeholder,
            completer=PhraseCompleter(lambda: room.situation),
            complete_while_typing=False,
            reserve_space_for_menu=4,
            key_bindings=self._keys(),
            style=panel.STYLE,
            erase_when_done=True,
        )
        # How long Esc waits to see if it is the start of an arrow key.
        self._prompt.app.ttimeoutlen = POLL_S

    @property
    def _public_state(self) -> PublicState:
        return self._handover.public

    @property
    def _progress(self) -> str:
        upgrade = self._console.sound.upgrade
        return upgrade.progress if upgrade else ""

    def _status(self) -> str:
        status = panel.status(self._handover.player_view, self._console.sound.state)
        return f"{status}\n {self._progress}" if self._progress else status

    def run(self) -> None:
        for notice in self._console.notices():
            self._print([("class:notice", notice)])
        self._room.watch(self._on_update)
        self._room.watch(partial(self._console.speak, cards_are_shown=True))
        self._console.start_listening()
        try:
            while not self._public_state.has_quit:
                self._handle(self._next_arrival())
        except (KeyboardInterrupt, EOFError):
            self._console.cancel_speech()
            self._print([])
            self._show(self._room.dialogue.say_goodbye())
        finally:
            if self._handover.holder:
                self._wipe()

    def _next_arrival(self) -> Arrival:
        typed, self._half_typed = self._half_typed, Document()
        return self._prompt.prompt(default=typed, pre_run=self._start_watching)

    def _start_watching(self) -> None:
        self._prompt.app.create_background_task(self._watch())

    async def _watch(self) -> None:
        """End the prompt when something is heard, or a child has been quiet for long."""
        app, shown = self._prompt.app, None
        while not app.is_done:
            state = self._console.sound.state
            if shown != (state, self._progress):
                shown = state, self._progress
                app.invalidate()
            if state in (SoundState.SPEAKING, SoundState.HEARING) or app.current_buffer.text:
                self._quiet_since = monotonic()
            has_waited = monotonic() - self._quiet_since > CHILD_PATIENCE_S
            is_stuck = has_waited and self._public_state.guides_child and self._public_state.in_game
            if arrival := self._console.poll() or (Signal.SILENCE if is_stuck else None):
                self._half_typed = app.current_buffer.document
                app.exit(result=arrival)
                return
            await asyncio.sleep(POLL_S)

    def _handle(self, arrival: Arrival) -> None:
        dialogue = self._room.dialogue
        match arrival:
            case SoundNotice(text):
                self._print([("class:notice", text)])
            case Heard():
                self._console.hear(arrival)
            case Signal.SILENCE:
                self._answer_key(dialogue.after_silence())
            case Signal():
                choice = Choose(option=1 if arrival is Signal.FIRST else 2)
                self._answer_key(dialogue.hear(Heard("", choice)))
            case str(text) if text.strip():
                self._console.cancel_speech()
                self._echo(text)
                self._room.publish(dialogue.read(text, addressed=True))
            case _ if not self._handover.is_settled:
                self._pass_screen()
            case _:
                self._answer_key(dialogue.press_enter())

    def _answer_key(self, response: Response) -> None:
        """Publish the answer to a key, after a blank line, since a key leaves no echo."""
        if not response.is_silent:
            self._console.cancel_speech()
            self._print([])
        self._room.publish(response)

    def _on_update(self, update: Update) -> None:
        if update.heard is not None and not update.response.is_silent:
            self._echo(label("screen_heard", text=update.heard))
        self._show(update.response)

    def _show(self, response: Response) -> None:
        handover = self._handover
        lines = [line for line in handover.take(response) if not self._is_drawn(line)]
        if response.is_silent:
            return
        self._quiet_since = monotonic()
        if self._public_state.is_shared:
            self._secrets = [line for line in lines if line.owner]
            lines = [line for line in lines if not line.owner]
        paragraph: Row = []
        for (is_private, speaker, mood), part in groupby(
            lines, lambda line: (bool(line.owner), line.speaker, line.mood)
        ):
            text = " ".join(line.text.shown for line in part)
            if speaker and mood:
                paragraph += faces.remark(speaker, mood, text)
            else:
                paragraph += panel.coloured(f"{text} ", "class:private" if is_private else "")
        if paragraph:
            self._recent.append(paragraph)
            self._print(paragraph)
        if handover.holder not in (None, handover.needed) and not self._secrets:
            self._pass_screen()
        for card in (line.picture for line in lines if line.picture):
            for row in pile([card], self._public_state.deck, big=True):
                self._print(row)

    def _is_drawn(self, line: Line) -> bool:
        return line.is_reminder and not self._public_state.real_cards

    def _pass_screen(self) -> None:
        if self._handover.holder:
            self._wipe()
        else:
            self._secrets = [line for line in self._handover.hand_over() if not line.is_reminder]

    def _wipe(self) -> None:
        self._handover.holder, self._secrets = None, []
        # What one person typed and had refused tells of their hand.
        self._prompt.default_buffer.history = self._prompt.history = InMemoryHistory()
        output = self._prompt.app.output
        output.write_raw(WIPE)
        output.flush()
        for paragraph in self._recent:
            self._print(paragraph)

    def _panel(self) -> FormattedText:
        handover, size = self._handover, self._prompt.app.output.get_size()
        player_view = handover.player_view
        rows = panel.face_up(player_view.public, size.columns)
        rows += panel.face_down(player_view.public, size.columns)
        rows += panel.sheet(player_view.public, size.columns, size.rows // 2)
        if handover.is_settled and not player_view.public.paused:
            rows += panel.hand(
                player_view, size.columns, size.rows - len(rows) - ROWS_BESIDE_THE_CARDS
            )
        if secrets := " ".join(line.text.shown for line in self._secrets):
            rows += [panel.wrapped(panel.coloured(secrets, "class:private"), size.columns)]
        is_confirming = player_view.prompt and player_view.prompt.takes_yes
        if not handover.is_settled and not is_confirming:
            rows.append([("class:notice", handover.request)])
        fragments = [fragment for row in ([], *rows) for fragment in (*row, ("", "\n"))]
        return FormattedText([*fragments, ("class:typed", PROMPT)])

    def _placeholder(self) -> FormattedText:
        player_view = self._handover.player_view
        own = player_view.private.get(player_view.public.awaited or "")
        is_free = self._handover.is_settled and not (
            player_view.prompt or player_view.public.paused
        )
        forced = own.forced if own and is_free else None
        return FormattedText([("class:label", forced.label)] if forced else [])

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()

        @Condition
        def is_choosing() -> bool:
            public, prompt = self._public_state, self._handover.player_view.prompt
            is_for_child = public.guides_child or (public.paused and public.has_child)
            is_for_arrows = is_for_child or bool(prompt and prompt.takes_either)
            return is_for_arrows and not self._prompt.default_buffer.text

        @keys.add("left", filter=is_choosing)
        @keys.add("up", filter=is_choosing)
        def _first(event: KeyPressEvent) -> None:
            event.app.exit(result=Signal.FIRST)

        @keys.add("right", filter=is_choosing)
        @keys.add("down", filter=is_choosing)
        def _second(event: KeyPressEvent) -> None:
            event.app.exit(result=Signal.SECOND)

        @keys.add("escape", eager=True)
        def _escape(event: KeyPressEvent) -> None:
            """Cancel speech, and drop the letters that follow Esc in an unknown key's code."""
            self._console.cancel_speech()
            waiting = event.app.key_processor.input_queue
            rest = "".join(press.data for press in takewhile(lambda p: len(p.data) == 1, waiting))
            for _ in range(key_code_length(event.data + rest) - 1):
                waiting.popleft()

        keys.add("c-t")(lambda _: self._console.sound.toggle_talk())
        return keys

    def _echo(self, text: str) -> None:
        self._print([("class:typed", "\n" + PROMPT + printable(text[:LONGEST_ECHO]))])

    def _print(self, row: Row) -> None:
        row = panel.wrapped(row, self._prompt.app.output.get_size().columns)
        print_formatted_text(FormattedText(row), style=panel.STYLE, output=self._prompt.app.output)
