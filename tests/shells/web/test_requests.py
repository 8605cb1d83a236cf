"""How a page shows redo, proposals and claims, and how it finds its seat again, in Chromium."""

from playwright.sync_api import expect

from tests.shells.web.phones import TELEVISION, button, cards, settled
from tests.shells.web.served import Client, Served
from tests.shells.web.test_access import serious_findings
from tests.shells.web.test_taps import SMALL, SMALLEST, boxes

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


def posted(page, path, name):
    """What a tap on that button sends."""
    page.route(f"**/{path}", lambda route: route.fulfill(json={}), times=1)
    with page.expect_request(f"**/{path}") as request:
        button(page, name).click()
    return request.value.post_data_json.items()


def test_redo_and_a_proposal_move_no_card_or_tool_and_cover_none(phones):
    with Served(*GAME) as served:
        kari = amendable(phones, served.seats["Kari"], SMALL)
        others = kari.locator("main button:not(.redo)")
        for width, height in (1024, 768), (667, 375), (568, 320), (360, 640), SMALL, SMALLEST:
            kari.set_viewport_size({"width": width, "height": height})
            amend(kari)
            before = boxes(others)
            amend(kari, can_redo=True, proposal={**PROPOSAL, "can_answer": True})
            assert boxes(others) == before, width
        [request] = boxes(kari.get_by_role("group", name=PROPOSAL["text"]))
        assert request["bottom"] <= min(box["top"] for box in before if box["width"])
        assert serious_findings(kari) == []
        assert posted(kari, "say", "Gjør om") >= {"text": "Gjør om"}.items()
        assert posted(kari, "consent", "Ja, det er greit") >= {"proposal": 7, "yes": True}.items()
        amend(kari, proposal={**PROPOSAL, "can_withdraw": True})
        assert posted(kari, "consent", "Glem det") >= {"proposal": 7, "yes": False}.items()


def test_a_phone_waits_for_the_table_until_it_gives_up_is_refused_or_gets_the_seat(phones):
    with Served(*GAME) as served:
        table = amendable(phones, served.table, TELEVISION)
        amend(table, claims=["Kari"])
        expect(table.get_by_role("status")).to_have_text("En telefon vil ha plassen til Kari.")
        assert posted(table, "approve", "Nei") >= {"name": "Kari", "yes": False}.items()

        waiting, refusal = {"json": {"waiting": True}}, {"status": 409, "body": "Bordet sa nei."}
        phone, answer = phones.open(served.join, SMALL, clock=True), [waiting]
        asked = []
        phone.route("**/sit", lambda route: (asked.append(1), route.fulfill(**answer[0])))
        button(phone, "Kari").click()
        button(phone, "Avbryt").click()
        settled(phone)
        asked.clear()
        phone.clock.run_for(3000)
        expect(button(phone, "Kari")).to_be_visible()
        assert asked == []

        for last in refusal, {"json": {"link": served.seats["Kari"]}}:
            answer[0] = waiting
            button(phone, "Kari").click()
            expect(phone.get_by_role("heading", name="Venter på ja fra bordet …")).to_be_visible()
            answer[0] = last
            if last is refusal:
                expect(phone.get_by_role("complementary")).to_have_text("Bordet sa nei.")
        expect(cards(phone).first).to_be_visible()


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
