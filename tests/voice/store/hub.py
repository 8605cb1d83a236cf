"""A stand-in for the Hugging Face hub on loopback, which lists one file a page."""

import hashlib
import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, unquote, urlsplit


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        #: {repository: {path: content}}
        self.repositories = {}
        #: So many bytes get through on each connection, and in all.
        self.cut_after = self.budget = None
        self.headers_seen = []
        self.garbles = self.withholds_files = False
        self.sent = 0


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.headers_seen.append(str(self.headers))
        path = unquote(urlsplit(self.path).path).removeprefix("/api/models")
        _, owner, name, action, _, *rest = path.split("/")
        files = self.server.repositories.get(f"{owner}/{name}")
        if files is None:
            self.send_error(401)
        elif action == "tree":
            listed = [_entry(*file) for file in files.items() if file[0].startswith("/".join(rest))]
            start = int(parse_qs(urlsplit(self.path).query).get("cursor", [0])[0])
            more = f'<{self.server.url}{urlsplit(self.path).path}?cursor={start + 1}>; rel="next"'
            body = json.dumps(listed[start : start + 1]).encode()
            self._begin(200, body, {"Link": more} if listed[start + 1 :] else {})
            self.wfile.write(body)
        elif self.server.withholds_files:
            self.send_error(403)
        elif self.command == "HEAD":
            content = files["/".join(rest)]
            etag = hashlib.sha256(content).hexdigest()
            self._begin(200, content, {"ETag": etag, "X-Repo-Commit": "0" * 40})
        else:
            self._send(files["/".join(rest)])

    def do_HEAD(self):
        self.do_GET()

    def _send(self, content):
        hub = self.server
        wanted = self.headers["Range"]
        content = content[int(wanted[6:-1]) if wanted else 0 :]
        self._begin(206 if wanted else 200, content, {})
        content = content[: None if hub.budget is None else max(0, hub.budget - hub.sent)]
        content = content[: hub.cut_after]
        hub.sent += len(content)
        self.wfile.write(bytes(len(content)) if hub.garbles else content)

    def _begin(self, status, body, headers):
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()

    def log_message(self, *_):
        pass


def _entry(path, content):
    git_hash = hashlib.sha1(b"blob %d\0%b" % (len(content), content)).hexdigest()
    lfs = {"oid": hashlib.sha256(content).hexdigest(), "size": len(content), "pointerSize": 131}
    large = {"lfs": lfs} if len(content) > 1000 else {}
    return {"type": "file", "path": path, "size": len(content), "oid": git_hash} | large
