"""What an add-on sees of Home Assistant's Supervisor, on loopback."""

import json
import queue
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

TOKEN = "stand-in"
#: Kept for examples, and only ever put in links.
HOME_ADDRESS = "192.0.2.20"
INFO = {
    "/info": {"hostname": "homeassistant"},
    "/addons/self/info": {"network": {"10751/tcp": 10761}},
    "/network/info": {
        "interfaces": [
            {"primary": False, "ipv4": None},
            {"primary": True, "ipv4": {"address": [f"{HOME_ADDRESS}/24"]}},
        ]
    },
}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._answer(200 if self.path in INFO else 404, INFO.get(self.path))

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        is_busy, self.server.is_busy = self.server.is_busy, False
        status = 503 if is_busy else 200 if self.path == "/discovery" else 404
        if self._answer(status, {"uuid": "0" * 32}) == 200:
            self.server.discovered.put(body)

    def _answer(self, status, data):
        if status == 200 and self.headers["Authorization"] != f"Bearer {TOKEN}":
            status = 401
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps({"result": "ok", "data": data}).encode())
        return status

    def log_message(self, *_):
        pass


@contextmanager
def stand_in_supervisor(port=0, is_busy_at_first=False):
    with HTTPServer(("127.0.0.1", port), _Handler) as server:
        server.url, server.discovered = f"http://127.0.0.1:{server.server_port}", queue.Queue()
        server.is_busy = is_busy_at_first
        threading.Thread(target=server.serve_forever).start()
        try:
            yield server
        finally:
            server.shutdown()
