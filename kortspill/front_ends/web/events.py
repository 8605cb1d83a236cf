"""One open page, and the server-sent events that reach it."""

import json

from kortspill.front_ends.outbox import Outbox
from kortspill.front_ends.web.json_values import Json

#: The page takes its connection for lost after a few of these have failed to come.
HEARTBEAT_S = 4
#: A real event, since a script cannot see a comment.
BEAT = b"event: beat\ndata: {}\n\n"


class EventStream(Outbox[bytes]):
    """Queues server-sent events for one open page."""

    def __init__(self, token: str, page: str, *, has_sound: bool) -> None:
        super().__init__()
        self.token, self.page, self.has_sound = token, page, has_sound
        self._last_view: Json | None = None

    def send(self, view: Json, steps: list[Json], **more: object) -> None:
        """Queue an update, unless nothing is new: being sent anything may tell a page a secret."""
        if steps or view != self._last_view:
            self._last_view = view
            update = json.dumps({"view": view, "steps": steps, **more}, ensure_ascii=False)
            self.put(f"data: {update}\n\n".encode())
