import asyncio
import threading
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec

import pytest

collect_ignore_glob = [] if find_spec("wyoming") else ["test_*.py"]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The whole command, shared: give each test rooms of its own."""
    from harness.wyoming_server import Served

    with Served(tmp_path_factory.mktemp("served")) as served:
        yield served
    assert "Traceback" not in served.log
    assert served.process.returncode == 0


@pytest.fixture
def text_server(home):
    """Starts the real server in a thread, with the given limits and no ear or voice."""
    with ExitStack() as stack:
        yield lambda **limits: stack.enter_context(_in_a_thread(home / "rooms", limits))


@contextmanager
def _in_a_thread(folder, changed):
    from harness.wyoming_server import HOST, Client
    from kortspill.front_ends.home_assistant.connection import Services
    from kortspill.front_ends.home_assistant.description import describe
    from kortspill.front_ends.home_assistant.limits import Limits
    from kortspill.front_ends.home_assistant.satellite import MODE
    from kortspill.front_ends.home_assistant.server import Server
    from kortspill.service.rooms import Rooms

    limits, info = Limits(**changed), describe(can_hear=False, can_speak=False)
    server = Server(Services(info, Rooms(folder, limits.rooms, MODE), None, None, limits))
    with asyncio.Runner() as runner:
        port, loop = runner.run(server.listen(HOST, 0)), runner.get_loop()
        thread = threading.Thread(target=loop.run_forever)
        thread.start()
        try:
            yield Client(port)
        finally:
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            server.close()
