"""Learning voices from satellites, whose sound names no room."""

import asyncio
import time

from kortspill.commands.common import NOTHING
from kortspill.commands.voices import Recited
from kortspill.front_ends.home_assistant.limits import Limits
from kortspill.front_ends.home_assistant.recognition import SatelliteEar
from kortspill.front_ends.home_assistant.satellite import MODE, answer
from kortspill.front_ends.home_assistant.unclaimed import Unclaimed
from kortspill.service import rooms as rooms_module
from kortspill.service.rooms import Rooms, room_in
from kortspill.storage.voices import EVENING_S
from kortspill.utterance import Heard, Situation
from tests.voices import example


def recited(word):
    return Heard(word, Recited(), examples=(example(word),))


def reciting(room):
    answer(room, "spill agurk")
    answer(room, "lær stemmen min")
    return room


def test_an_utterance_goes_to_one_room_and_to_none_if_two_could_be_meant():
    async def claims():
        unclaimed, (first, second, third, other) = Unclaimed(), map(recited, ["ja"] * 3 + ["to"])
        unclaimed.add("to", other)
        unclaimed.add("ja", first)
        unclaimed.add("ja", second)
        assert unclaimed.claim("ja") is None
        unclaimed.add("ja", third)
        assert [unclaimed.claim("ja"), unclaimed.claim("ja")] == [None, None]
        assert [unclaimed.claim("to"), unclaimed.claim("to")] == [other, None]

    asyncio.run(claims())


def test_the_ear_gets_a_voice_only_while_one_room_plays():
    room = Situation("agurk", ("Kari",), voice=(example("to"),), word_to_say="tre")
    (alone,) = SatelliteEar(None, lambda: [room], Limits())._tables()
    (both,) = SatelliteEar(None, lambda: [room, Situation("agurk")], Limits())._tables()
    assert (alone.voice, alone.word_to_say) == (room.voice, "tre")
    assert (both.voice, both.word_to_say) == ((), None)


def test_a_recital_goes_on_by_transcripts_and_a_heard_yes_keeps_nothing(tmp_path):
    room = reciting(room_in(tmp_path, MODE))
    while word := room.situation.word_to_say:
        reply = answer(room, word, recited(word))
        assert reply.keep_listening
    assert "Jeg lærte alle ordene" in reply.text
    assert len(room.situation.voice) == 16
    assert "skjerm" in answer(room, "husk stemmen min").text
    room.close()
    assert not (tmp_path / "voices").exists()


def test_a_move_is_learned_from_its_transcript(tmp_path):
    room = room_in(tmp_path, MODE)
    answer(room, "spill agurk")
    text, said = room.latest.aloud.private["Du"].moves[0].label, example("legg")
    answer(room, text, Heard(text, NOTHING, examples=(said,)))
    answer(room, "pause")
    assert room.situation.voice == (said,)


def test_a_word_that_was_taken_for_another_rooms_recital_is_no_move(tmp_path):
    room = room_in(tmp_path, MODE)
    answer(room, "spill agurk")
    text, version = room.latest.aloud.private["Du"].moves[0].label, room.latest.public.version
    answer(room, text, recited(text))
    assert (room.latest.public.version, room.situation.voice) == (version, ())


def test_a_room_that_nobody_comes_back_to_forgets_its_voices(tmp_path, monkeypatch):
    monkeypatch.setattr(rooms_module, "EVENING_S", 0.01)

    def evening(room):
        answer(reciting(room), "to", recited("to"))
        assert room.situation.voice
        morning = time.time() + EVENING_S
        monkeypatch.setattr(time, "time", lambda: morning)
        return room

    async def night():
        room = await Rooms(tmp_path, 1, MODE).run("kitchen", evening)
        while room.situation.voice:
            await asyncio.sleep(0.01)
        return room

    assert not asyncio.run(asyncio.wait_for(night(), 20)).archive.voices.of("du").learned
