"""A page in Chromium 94 or in WebKit, neither of which Playwright can drive.

`.ci/engines` installs both.
"""

import json
import os
import shutil
import socket
import subprocess
import time
from abc import ABC, abstractmethod
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path

PATIENCE_S = 30
LOOK_AGAIN_S = 0.1
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")


def eventually(look):
    """What `look` gives, once that is anything."""
    deadline = time.monotonic() + PATIENCE_S
    while not (found := look()):
        assert time.monotonic() < deadline, "It never came."
        time.sleep(LOOK_AGAIN_S)
    return found


class Engine(ABC):
    """A browser with one page, inside `with`."""

    def __enter__(self):
        with ExitStack() as self._running:
            self._launch()
            self._running = self._running.pop_all()
        return self

    def __exit__(self, *_):
        self._running.close()

    @classmethod
    @abstractmethod
    def is_installed(cls): ...

    @abstractmethod
    def open(self, link, size): ...

    @abstractmethod
    def evaluate(self, expression): ...

    @abstractmethod
    def click(self, x, y): ...

    @abstractmethod
    def _launch(self): ...

    def box(self, selector):
        """Where the first match is, as a DOMRect's fields, or None."""
        element = f"document.querySelector({json.dumps(selector)})"
        return self.evaluate(f"{element}?.getBoundingClientRect().toJSON() ?? null")

    def tap(self, selector):
        """With the mouse, if it is there and every control takes a tap. Whether it was."""
        box = not self.box("[data-settling]") and self.box(selector)
        if box:
            self.click(int(box["x"] + box["width"] / 2), int(box["y"] + box["height"] / 2))
        return bool(box)

    def tap_until(self, selector, look):
        """What `look` then gives. A control that moves just as it is tapped takes no tap."""

        def look_or_tap():
            if not (found := look()):
                self.tap(selector)
            return found

        return eventually(look_or_tap)

    def _start(self, *command, env=None, **options):
        process = subprocess.Popen(command, env=os.environ | (env or {}), text=True, **options)
        self._running.enter_context(process)
        self._running.callback(process.terminate)
        return process


class Chromium94(Engine):
    PYTHON = CACHE / "kortspill-ci" / "chromium-94" / "bin" / "python"

    @classmethod
    def is_installed(cls):
        return cls.PYTHON.exists()

    def open(self, link, size):
        self._ask("open", link, *size)

    def evaluate(self, expression):
        return json.loads(self._ask("evaluate", f"JSON.stringify({expression})") or "null")

    def click(self, x, y):
        self._ask("click", x, y)

    def screenshot(self, path):
        self._ask("screenshot", str(path))

    def _launch(self):
        flags = "--disable-gpu --disable-audio-output" + " --no-sandbox" * (os.geteuid() == 0)
        self._process = self._start(
            self.PYTHON,
            "-I",
            Path(__file__).with_name("chromium_94.py"),
            env={
                "QT_QPA_PLATFORM": "offscreen",
                "QT_QUICK_BACKEND": "software",
                "QTWEBENGINE_CHROMIUM_FLAGS": flags,
            },
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    def _ask(self, *order):
        print(json.dumps(order), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())


class WebKit(Engine):
    """WebKitGTK, by WebDriver, on the virtual screen `display`."""

    @classmethod
    def is_installed(cls):
        return bool(shutil.which("WebKitWebDriver") and shutil.which("Xvfb"))

    def open(self, link, size):
        self._ask("POST", "/url", url=link)
        frame = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self._ask("POST", "/window/rect", width=size[0] + frame[0], height=size[1] + frame[1])

    def evaluate(self, expression):
        return self._ask("POST", "/execute/sync", script=f"return {expression}", args=[])

    def click(self, x, y):
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": each, "button": 0} for each in ("pointerDown", "pointerUp")]
        self._ask("POST", "/actions", actions=[{"type": "pointer", "id": "m", "actions": steps}])

    def _launch(self):
        screen = self._start(
            "Xvfb", "-displayfd", "1", "-screen", "0", "2000x1300x24", stdout=subprocess.PIPE
        )
        self.display = f":{screen.stdout.readline().strip()}"
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._address = free.getsockname()
        self._start(
            "WebKitWebDriver",
            f"--port={self._address[1]}",
            env={
                "DISPLAY": self.display,
                # OpenGL on the CPU costs several times as much.
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            },
        )
        eventually(self._is_listening)
        self._session = "/session"
        self._session += "/" + self._ask("POST", "", capabilities={})["sessionId"]
        self._running.callback(self._ask, "DELETE", "")

    def _is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(self._address) == 0

    def _ask(self, method, path, **fields):
        with closing(HTTPConnection(*self._address, timeout=2 * PATIENCE_S)) as driver:
            driver.request(method, self._session + path, json.dumps(fields) if fields else None)
            response = driver.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value
