"""The add-on's page in Home Assistant, behind its login: the tables' links, and the upgrade."""

import socket
import threading
from collections.abc import Callable
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urljoin, urlsplit

from kortspill.front_ends.home_assistant.links import TIMEOUT_S, NoLinks
from kortspill.lang.nb.speech import sound as words
from kortspill.service.upgrade import Upgrade

PAGE = """<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width">
<title>Kortspill</title>
<body style="font: 1.1rem/1.6 sans-serif; padding: 1rem; color: black; background: white">
{offer}
<h1>Tables</h1>
{content}
"""
QUESTION = """<form method="post" lang="nb"><p>{question}</p>
<button formaction="?upgrade=yes">{agree}</button>
<button formaction="?upgrade=no">{decline}</button>
</form>"""
PROGRESS = '<meta http-equiv="refresh" content="2; url=?"><p lang="nb">{progress}</p>'
ADVICE = "Open one on a screen that all can see. Whoever has its link can run the table."
TELEVISION = (
    "A television needs no link. Open <b>{origin}</b> on it, and enter the code that it shows "
    "under «Telefoner og TV» on the table's page."
)

#: Gives each room's speaker and link, or raises `NoLinks`.
Links = Callable[[], list[tuple[str, str]]]


def serve_links(host: str, port: int, supervisor: str, links: Links, upgrade: Upgrade) -> None:
    """Serve the page in a thread. Only the host `supervisor`, which checks the login, gets it."""

    class Handler(BaseHTTPRequestHandler):
        timeout = TIMEOUT_S

        def do_GET(self) -> None:
            if self.client_address[0] != socket.gethostbyname(supervisor):
                self.send_error(HTTPStatus.FORBIDDEN)
                return
            answer = parse_qs(urlsplit(self.path).query).get("upgrade")
            if self.command == "POST" and answer in (["yes"], ["no"]):
                upgrade.answer(is_yes=answer == ["yes"])
            page = PAGE.format(offer=_offer(upgrade), content=_listing(links))
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.send_header("Cache-Control", "no-store")
            self.end_headers()
            self.wfile.write(page.encode(errors="replace"))

        def do_POST(self) -> None:
            self.do_GET()

        def log_message(self, *_: object) -> None:
            pass

    server = ThreadingHTTPServer((host, port), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()


def _offer(upgrade: Upgrade) -> str:
    """After a no, the question is folded away."""
    if progress := upgrade.progress:
        return PROGRESS.format(progress=escape(progress))
    outcome = f'<p lang="nb">{escape(upgrade.outcome)}</p>'
    if not (question := upgrade.question):
        return outcome
    buttons = {key: words.for_upgrade(key) for key in ("agree", "decline")}
    form, state = QUESTION.format(question=escape(question), **buttons), "open" * upgrade.is_due
    return f"{outcome}<details {state}><summary>Voice and hearing</summary>{form}</details>"


def _listing(links: Links) -> str:
    try:
        tables = links()
    except NoLinks as reason:
        return f"<p>{escape(str(reason))}</p>"
    items = [
        f'<li><a href="{escape(url)}" target="_blank" rel="noreferrer">{escape(speaker)}</a>'
        for speaker, url in tables
    ]
    television = TELEVISION.format(origin=escape(urljoin(tables[0][1], "/")))
    return f"<p>{ADVICE}</p><ul>{''.join(items)}</ul><p>{television}</p>"
