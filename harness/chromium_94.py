"""One page in Qt 6.3's WebEngine, which is Chromium 94. It runs in a venv of its own.

Each line on stdin is a JSON list of a method of `Window` and its arguments, and gets one line.
"""

import json
import sys

from PyQt6.QtCore import QEventLoop, QPoint, QSocketNotifier, Qt, QUrl
from PyQt6.QtTest import QTest
from PyQt6.QtWebEngineWidgets import QWebEngineView
from PyQt6.QtWidgets import QApplication


class Window:
    def __init__(self):
        self._view = QWebEngineView()
        self._view.show()

    def open(self, link, width, height):
        loaded = QEventLoop()
        self._view.loadFinished.connect(loaded.quit)
        self._view.resize(width, height)
        self._view.load(QUrl(link))
        loaded.exec()

    def evaluate(self, expression):
        done, results = QEventLoop(), []
        self._view.page().runJavaScript(expression, lambda it: (results.append(it), done.quit()))
        done.exec()
        return results[0]

    def click(self, x, y):
        QTest.mouseClick(self._view.focusProxy(), Qt.MouseButton.LeftButton, pos=QPoint(x, y))

    def screenshot(self, path):
        self._view.grab().save(path)


def main():
    application = QApplication(sys.argv)
    window = Window()

    def obey():
        if not (line := sys.stdin.readline()):
            return application.quit()
        method, *arguments = json.loads(line)
        return print(json.dumps(getattr(window, method)(*arguments)), flush=True)

    orders = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Type.Read)
    orders.activated.connect(obey)
    application.exec()


if __name__ == "__main__":
    main()
