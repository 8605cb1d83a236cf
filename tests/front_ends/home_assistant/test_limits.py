"""A client that goes wrong is told why, and nobody else notices."""

import json
import socket
from contextlib import ExitStack

import pytest
from wyoming.audio import AudioChunk, AudioStop
from wyoming.event import read_event, write_event
from wyoming.ping import Ping
from wyoming.tts import Synthesize

from harness.wyoming_server import HOST


def header(**fields):
    return json.dumps(fields).encode() + b"\n"


def answer_to(client, raw):
    with socket.create_connection((HOST, client.port), 10) as link, link.makefile("rb") as file:
        link.sendall(raw)
        link.shutdown(socket.SHUT_WR)
        return read_event(file)


JUNK = {
    "http": (b"GET / HTTP/1.1\r\n\r\n", "malformed"),
    "binary": (bytes(range(128, 256)) + b"\n", "malformed"),
    "not an object": (b"[1]\n", "malformed"),
    "deeply nested": (b"[" * 50_000 + b"\n", "malformed"),
    "no type": (header(data={}), "malformed"),
    "half a header": (b'{"type": "transc', "malformed"),
    "half the data": (header(type="transcript", data_length=50) + b'{"te', "malformed"),
    "length as text": (header(type="transcript", data_length="9"), "malformed"),
    "data as a list": (header(type="transcript", data=[1]), "malformed"),
    "no text": (header(type="transcript"), "malformed"),
    "text as a number": (header(type="transcript", data={"text": 7}), "malformed"),
    "context as text": (header(type="transcript", data={"text": "", "context": "x"}), "malformed"),
    "audio of no format": (header(type="audio-chunk"), "malformed"),
    "endless header": (b"x" * 100_000, "too-large"),
    "huge data": (header(type="transcript", data_length=10**12), "too-large"),
    "huge payload": (header(type="audio-chunk", payload_length=2**20 + 1), "too-large"),
}


@pytest.mark.parametrize(("raw", "code"), JUNK.values(), ids=JUNK)
def test_junk_is_refused(text_server, caplog, raw, code):
    client = text_server()
    client.say("spill agurk")
    event = answer_to(client, raw)
    assert (event.type, event.data["code"]) == ("error", code)
    assert client.say("legg det laveste").listens
    assert not caplog.records


def test_unknown_events_are_ignored_and_broken_text_is_mended(text_server):
    raw = header(type="novelty") + header(type="ping", data={"text": "a\ud800"})
    assert answer_to(text_server(), raw).data == {"text": "a?"}


def test_a_half_sent_message_holds_up_nobody_and_times_out(text_server):
    client = text_server(idle_s=0.5)
    with client.connect() as stalled:
        stalled.write(header(type="transcript", data_length=50) + b"{")
        stalled.flush()
        assert client.say("spill agurk").handled
        assert read_event(stalled).data["code"] == "idle"
        assert read_event(stalled) is None


def test_a_client_that_never_reads_is_dropped(text_server):
    client = text_server(idle_s=0.3)
    ping = header(type="ping", data={"text": "x" * 60_000})
    with socket.create_connection((HOST, client.port), 10) as deaf:
        with pytest.raises(ConnectionError):
            deaf.sendall(ping * 1000)
        assert client.say("spill agurk").handled


def test_idle_connections_cannot_lock_a_room_out(text_server):
    client = text_server(connections=3)
    with ExitStack() as stack:
        idlers = [stack.enter_context(client.connect()) for _ in range(3)]
        for file in idlers:
            write_event(Ping().event(), file)
            read_event(file)
        assert client.say("spill agurk").handled
        assert read_event(idlers[0]) is None


def test_audio_has_a_longest_length(text_server):
    refusal = text_server().upload(bytes(31 * 32_000))
    assert refusal.data == {"code": "too-long", "text": "An utterance may last at most 30 s."}


@pytest.mark.parametrize(
    "formats",
    [[(0, 2, 1)], [(16_000, 3, 1)], [(16_000, 2, 0)], [(16_000, 2, 1), (8_000, 2, 1)]],
)
def test_audio_of_another_format_is_refused(text_server, formats):
    chunks = [AudioChunk(*each, bytes(60)) for each in formats]
    assert text_server().request(*chunks).data["code"] == "audio-format"


@pytest.mark.parametrize("message", [AudioStop(), Synthesize("Hei")])
def test_a_missing_ear_or_voice_is_named(text_server, message):
    assert text_server().request(message).data["code"] == "not-offered"
