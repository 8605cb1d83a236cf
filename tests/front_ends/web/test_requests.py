"""How a page shows redo, proposals and claims, and how it finds its seat again, in Chromium."""

from playwright.sync_api import expect

from harness.phones import TELEVISION, announced, button, cards
from harness.web_server import Client, Served
from tests.front_ends.web.test_access import out_of_sight, serious_findings
from tests.front_ends.web.test_taps import SMALL, SMALLEST, boxes

GAME = ("vri-atter", "-p", "Kari", "-p", "Åse", "--lan", "--seed=1")
PROPOSAL = {"id": 7, "text": "Åse vil angre Karis trekk.", "can_answer": False}
#: `amend` has the page take its latest view again, with these fields.
AMENDABLE = """window.EventSource = class extends EventSource {
    constructor(url) {
        super(url);
        this.addEventListener("message", ({data}) => {
            const {view} = JSON.parse(data);
            window.amend = fields =>
                this.onmessage({data: JSON.stringify({view: {...view, ...fields}, steps: []})});
        });
    }
}"""


def amendable(phones, link, size):
    page = phones.open(link, size)
    page.add_init_script(AMENDABLE)
    page.reload()
    button(page, "Mer").wait_for()
    page.evaluate("document.fonts.ready")
    return page


def amend(page, **fields):
    page.evaluate("fields => amend(fields)", fields)


def test_redo_and_a_proposal_move_no_card_or_tool_and_cover_none_nor_a_player(phones):
    with Served(*GAME) as served:
        kari = amendable(phones, served.seats["Kari"], SMALL)
        others = kari.locator(".hand button, .tools button:not(.redo)")
        for width, height in (1024, 768), (667, 375), (568, 320), (360, 640), SMALL, SMALLEST:
            kari.set_viewport_size({"width": width, "height": height})
            amend(kari)
            before = boxes(others)
            amend(kari, can_redo=True, proposal={**PROPOSAL, "can_answer": True})
            assert boxes(others) == before, width
            kari.wait_for_function("parseInt(document.body.style.getPropertyValue('--requests'))")
            shown = ".request button, .hand button, .tools .round, .stock, .figure"
            assert out_of_sight(kari, shown) == [], width
        assert serious_findings(kari) == []


def test_an_undo_is_proposed_answered_and_redone_by_tapping(phones):
    with Served("agurk", *GAME[1:]) as served:
        kari, aase = (phones.open(link, SMALL) for link in served.seats.values())
        cards(kari).first.click()
        for asker, answer in (aase, "Glem det"), (kari, "Nei"), (kari, "Ja, det er greit"):
            expect(cards(kari)).to_have_count(6)
            button(aase, "Angre").click()
            expect(
                kari.get_by_role("group", name="Åse vil angre trekket til Kari.")
            ).to_be_visible()
            button(asker, answer).click()
            expect(button(kari, "Ja, det er greit")).to_have_count(0)
        expect(cards(kari)).to_have_count(7)
        button(kari, "Gjør om").click()
        expect(announced(aase)).to_contain_text("Kari gjør om.")
        expect(cards(kari)).to_have_count(6)


def test_a_phone_that_gives_up_waiting_takes_its_question_off_the_table(phones):
    with Served(*GAME) as served:
        Client(served.seats["Kari"]).open()
        table, phone = phones.open(served.table, TELEVISION), phones.open(served.join, SMALL)
        button(phone, "Kari Opptatt").click()
        expect(phone.get_by_role("heading", name="Venter på ja fra bordet …")).to_be_visible()
        expect(announced(table)).to_have_text("En telefon vil ha plassen til Kari.")
        button(phone, "Avbryt").click()
        expect(button(table, "Ja, det er greit")).to_have_count(0)


def test_back_takes_no_seat_and_a_renamed_person_finds_theirs(phones):
    with Served(*GAME) as served:
        phone = phones.open(served.join)
        button(phone, "Kari").click()
        expect(cards(phone).first).to_be_visible()
        own = phone.url
        phone.go_back()
        Client(served.table).open().say("Kari heter Anne")
        anne = phone.get_by_role("button", name="Anne")
        anne.click(trial=True)
        assert phone.url == served.join
        anne.click()
        expect(phone).to_have_url(own)

        assert Client(served.table).post("free", name="Anne")[0] == 200
        phone.go_back()
        button(phone, "Anne").click(trial=True)
        assert phone.url == served.join
