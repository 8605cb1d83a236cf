"""`serve --links`, since no log may hold a table's link."""

import socket
from urllib.parse import urlsplit

from click.testing import CliRunner

from harness.wyoming_server import EMBEDDED, HOST, Served
from kortspill.cli.serve import serve


def links(port):
    return CliRunner().invoke(serve, ["--links", "--uri", f"tcp://{HOST}:{port}"])


def test_the_links_are_printed_on_request_and_never_logged(home):
    with Served(home, (*EMBEDDED, "--web", "--port", "0")) as server:
        assert "start a game first" in links(server.port).stderr
        server.say("spill agurk", satellite_id="kitchen")
        server.say("spill agurk", conversation_id="typed")
        printed = dict(line.split(": ") for line in links(server.port).stdout.splitlines())
        assert list(printed) == ["kitchen", "The Assist window"]
        assert printed["kitchen"] == server.link_to("kitchen")
    assert "again with --links" in server.log
    assert not any(urlsplit(link).path in server.log for link in printed.values())


def test_a_server_without_pages_says_so(text_server):
    result = links(text_server().port)
    assert (result.exit_code, "has no pages" in result.stderr) == (1, True)


def test_a_server_that_is_down_is_named():
    with socket.socket() as closed:
        closed.bind((HOST, 0))
        result = links(closed.getsockname()[1])
    assert (result.exit_code, "No server answers" in result.stderr) == (1, True)
