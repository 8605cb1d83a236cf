"""Links that last, new ones, home screens, other names for the server, and staying awake."""

import json
import socket

import pytest
from playwright.sync_api import expect

from harness.command_line import run
from harness.phones import TELEVISION, button, cards
from harness.web_server import Client, Served, said
from kortspill.front_ends.web.certificate import tls_context
from tests.tables import Talker
from tests.tables import said as said_in

GAME = ("agurk", "-pKari", "-pNora", "--lan", "--seed=1")
#: Counts the locks that are held. Like WebKit, it grants none before a tap.
WAKE_LOCK = """
window.held = 0;
addEventListener("pointerdown", () => { window.isTapped = true });
navigator.wakeLock.request = async () => {
    if (!window.isTapped) throw new DOMException("", "NotAllowedError");
    held++;
    return Object.assign(new EventTarget(), {release() { held-- }});
}"""
HIDE = """isHidden => {
    Object.defineProperty(document, "hidden", {value: isHidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def holds(link):
    return Client(link).request("GET", "")[0] == 200


def printed_next(served):
    return json.loads(served.process.stdout.readline())


def test_new_links_from_a_seat_take_another_adults_yes_and_end_every_old_one():
    with Served(*GAME) as served:
        television = Client(served.table).pair_a_television()
        kari, nora = (Client(link).open() for link in served.seats.values())
        old = [served.table, served.join, *served.seats.values(), television.url.geturl()]
        assert kari.say("nye lenker").startswith("Kari vil ha nye lenker.")
        nora.wait_for(said)
        nora.say("nei")
        assert all(map(holds, old))

        kari.wait_for(said)
        kari.say("nye lenker")
        nora.wait_for(said)
        nora.post("say", text="ja")
        assert nora.wait_for(said) is None
        assert not any(map(holds, old))
        new = printed_next(served)
        served.table = new["table"]
        assert Client(served.join).post("sit", name="Kari") == (200, {"waiting": True})
        assert Client(new["seats"]["Kari"]).open().hand == kari.hand
    with Served("--resume", "--lan", port=served.port) as again:
        assert again.printed == new


def test_without_pages_there_are_no_links_to_renew():
    assert "ingen lenker" in said_in(Talker()("nye lenker"))


def test_only_the_tables_page_that_asked_for_new_links_goes_on(phones):
    with Served(*GAME) as served:
        table, other = (phones.open(served.table, TELEVISION) for _ in range(2))
        for name in "Telefoner og TV", "Nye lenker", "Ja":
            button(table, name).click()
        expect(table).to_have_url(printed_next(served)["table"])
        expect(table.get_by_role("heading", name="Agurk")).to_be_visible()
        expect(other.get_by_role("heading", name="Bordet har fått ny lenke")).to_be_visible()


def test_a_phone_is_its_person_again_and_sits_down_with_one_tap(phones):
    with Served(*GAME, "-pEmil") as first:
        phone, join = phones.open(first.seats["Emil"]), first.join
        expect(cards(phone)).to_have_count(7)
    with Served("-pKari", "-pNora", "--lan", port=first.port) as second:
        assert second.seats.items() < first.seats.items()
        assert [each["name"] for each in Client(join).open().view["absent"]] == ["Emil"]
        phone.goto(join)
        expect(phone.get_by_role("heading")).to_have_text("Hei, Emil!")
        button(phone, "Bli med").click()
        expect(button(phone, "Mer")).to_be_visible()
        assert "Emil" in [each["name"] for each in Client(second.table).open().view["players"]]


def test_a_wrong_name_is_given_back_before_the_first_deal(phones):
    with Served("-pKari", "-pNora", "--lan") as served:
        phone = phones.open(served.join)
        phone.get_by_label("Skriv navnet ditt").fill("Karri")
        button(phone, "Bli med").click()
        button(phone, "Mer").click()
        wrong = phone.url
        for name in "Forlat plassen", "Jeg er ikke Karri", "Kari":
            button(phone, name).click()
        expect(phone).to_have_title("Kari – Kortspill")
        assert not holds(wrong)
        players = Client(served.table).open().view["players"]
        assert [each["name"] for each in players] == ["Kari", "Nora"]


def test_a_seat_that_is_left_in_a_game_keeps_its_hand_for_a_yes_from_the_table():
    with Served(*GAME) as served:
        table, kari = Client(served.table).open(), Client(served.seats["Kari"]).open()
        joining = Client(kari.origin + kari.post("leave")[1]["link"])
        assert said(table.wait_for(said)) == "En telefon har gitt fra seg plassen til Kari."
        assert joining.post("sit", name="Kari") == (200, {"waiting": True})
        table.post("approve", name="Kari", yes=True)
        assert Client(kari.origin + joining.post("sit", name="Kari")[1]["link"]).open().hand == (
            kari.hand
        )


def test_each_manifest_has_its_own_link_and_no_other():
    with Served(*GAME) as served:
        kari = Client(served.seats["Kari"]).open()
        for path in kari.url.path, Client(served.join).url.path, "/":
            body = kari.request("GET", f"{path}?manifest")[1]
            manifest = json.loads(body)
            assert manifest["start_url"] == manifest["id"] == path
            assert b"/at/" not in body.replace(path.encode(), b"")
        for icon in manifest["icons"]:
            assert kari.request("GET", icon["src"])[1].startswith(b"\x89PNG")
        assert kari.request("GET", "/at/wrong?manifest")[0] == 404


def test_a_lock_is_taken_at_a_tap_and_again_after_being_hidden(phones):
    with Served(*GAME) as served:
        page = phones.open(served.seats["Kari"])
        page.add_init_script(WAKE_LOCK)
        page.reload()
        expect(cards(page)).to_have_count(7)
        page.mouse.click(1, 1)
        for is_hidden in False, True, False:
            page.evaluate(HIDE, is_hidden)
            assert page.evaluate("held") == (0 if is_hidden else 1)


def test_over_plain_http_a_video_plays_until_the_game_is_paused(phones):
    with Served(*GAME) as served:
        page = phones.open(served.seats["Kari"].replace("127.0.0.1", socket.gethostname().lower()))
        video = page.locator("video")
        expect(video).to_have_js_property("videoWidth", 64)
        expect(video).to_have_js_property("paused", False)
        Client(served.table).open().say("pause")
        expect(video).to_have_js_property("paused", True)


def test_the_code_appears_when_the_network_does(phones):
    with Served(*GAME) as served:
        page = phones.open(served.table, TELEVISION, clock=True)
        offline = {"lan": True, "invitations": [], "phones": [], "has_television": False}
        page.route("**/invitations", lambda route: route.fulfill(json=offline))
        page.reload()
        expect(page.get_by_text("ikke koblet til et nett")).to_be_visible()
        page.unroute("**/invitations")
        page.clock.run_for(3000)
        expect(page.get_by_role("link", name="QR-kode for å bli med")).to_be_visible()


def test_a_new_address_keeps_the_certificate(tmp_path):
    tls_context(file := tmp_path / "certificate.pem", ["192.168.1.20"])
    before = file.read_bytes()
    tls_context(file, ["10.0.0.7", "stue.lan"])
    assert file.read_bytes() == before


def test_a_routers_name_and_a_proxy_are_let_in_when_they_are_named():
    with Served(*GAME, "--allow-host=Stue.lan", "--allow-host=https://kort.example") as served:
        table, ours = Client(served.table), f"127.0.0.1:{served.port}"
        for host, origin, status in [
            ("stue.lan:10751", "http://stue.lan:10751", 200),
            ("stue.lan", "https://stue.lan", 200),
            ("kort.example", "https://kort.example", 200),
            (ours, "https://kort.example", 200),
            (ours, "https://kort.example:8443", 403),
            ("loft.lan", "http://loft.lan", 403),
        ]:
            assert table.request("POST", "unpair", "{}", Host=host, Origin=origin)[0] == status
        first = json.loads(table.request("GET", "invitations")[1])["invitations"][0]
        assert first["link"].startswith("https://kort.example/at/")


@pytest.mark.parametrize("host", ["*", "stue.lan:80", "https://kort.example/kort", "a..b"])
def test_a_name_that_cannot_be_meant_is_wrong_usage(host):
    result = run("--allow-host", host)
    assert (result.returncode, host.encode() in result.stderr) == (2, True)
