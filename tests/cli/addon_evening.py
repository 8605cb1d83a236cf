"""What `.ci/addon` does with the add-on once it is built. The argument is the Dockerfile's CMD."""

import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

import yaml

from harness.wyoming_server import HOST, Client
from tests.cli.supervisor import HOME_ADDRESS, TOKEN, stand_in_supervisor

HAND = "hvilke kort har jeg"


@contextmanager
def running(supervisor, **options):
    defaults = yaml.safe_load(Path("config.yaml").read_bytes())["options"]
    Path("/data/options.json").write_text(json.dumps(defaults | options))
    environment = os.environ | {"SUPERVISOR_TOKEN": TOKEN}
    command = json.loads(sys.argv[1])
    addon = subprocess.Popen(command, cwd="/", env=environment, stderr=subprocess.PIPE, text=True)
    try:
        announced = supervisor.discovered.get(timeout=120)
        assert announced == {"service": "wyoming", "config": {"uri": "tcp://local-kortspill:10750"}}
        yield Client(10750)
    finally:
        addon.terminate()
        print(log := addon.communicate(timeout=10)[1], end="")
    assert (addon.returncode, "Traceback" in log) == (0, False)


def main():
    with stand_in_supervisor(port=80) as supervisor:
        with running(supervisor) as client:
            heard = client.transcribe(*client.synthesise("Spill agurk med meg."))
            print(f"> {heard}\n{client.say(heard).text}")
            hand = client.say(HAND).text
            assert "Du har" in hand
        with running(supervisor, phones=True) as client:
            assert client.say(HAND).text == hand
            with urlopen(f"http://{HOST}:8099/") as web_ui:
                link = urlsplit(re.search(r'href="(.+?)"', web_ui.read().decode())[1])
            assert link.netloc == f"{HOME_ADDRESS}:10761"
            # As Docker forwards a phone's request.
            with urlopen(
                Request(f"http://{HOST}:10751{link.path}", headers={"Host": link.netloc})
            ) as page:
                assert b"<html" in page.read()
    print("The add-on was announced, heard and spoke, kept its game, and served a page.")


if __name__ == "__main__":
    main()
