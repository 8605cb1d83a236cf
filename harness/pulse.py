"""A real sound card without hardware: a PulseAudio server whose microphone hears its speaker."""

import contextlib
import os
import signal
import subprocess
import tempfile
import time
from pathlib import Path
from unittest import mock

ASOUNDRC = """
pcm.!default { type pulse }
ctl.!default { type pulse }
pcm.kitchen { type pulse hint.description "Kitchen" }
"""
# PortAudio aborts on a configuration that names no device at all.
NO_DEVICES = "pcm.absent { type hw card 31 }"


def wait_until(condition, timeout_s=20):
    deadline = time.monotonic() + timeout_s
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.005)


@contextlib.contextmanager
def alsa_devices(folder, config, **environment):
    """Let PortAudio see these ALSA devices, and none of the machine's own."""
    (folder / "asound.conf").write_text(config)
    environment["ALSA_CONFIG_PATH"] = str(folder / "asound.conf")
    environment["JACK_DEFAULT_SERVER"] = "kortspill-tests"
    with mock.patch.dict("os.environ", environment):
        import sounddevice

        sounddevice._terminate()
        sounddevice._initialize()
        yield


class Room:
    def __init__(self, folder):
        self._socket = folder / "socket"
        (folder / "asound.conf").write_text(ASOUNDRC)
        #: With this, a program hears and speaks in the room.
        self.environment = {
            "ALSA_CONFIG_PATH": str(folder / "asound.conf"),
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "PULSE_SERVER": f"unix:{self._socket}",
        }

    def start(self):
        self._server = subprocess.Popen(
            [
                *["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1"],
                *["--use-pid-file=no", "--disable-shm"],
                f"--load=module-native-protocol-unix socket={self._socket} auth-anonymous=1",
                "--load=module-null-sink sink_name=room rate=48000 channels=2 norewinds=1",
            ],
            env=os.environ | self.environment,
            stderr=subprocess.DEVNULL,
        )
        wait_until(self._socket.exists)

    def play(self, path, timeout_s=60):
        """Someone speaks in the room."""
        self._run("paplay", "--latency-msec=50", path, timeout_s=timeout_s)

    def turn_to(self, percent):
        """Set the volume of all that is playing."""
        for line in self._run("pactl", "list", "short", "sink-inputs").splitlines():
            self._run("pactl", "set-sink-input-volume", line.split()[0], f"{percent}%")

    def stall(self):
        self._server.send_signal(signal.SIGSTOP)

    def unplug(self):
        self._server.kill()
        self._server.wait()

    def _run(self, *command, timeout_s=60):
        return subprocess.check_output(
            command, env=os.environ | self.environment, text=True, timeout=timeout_s
        )


@contextlib.contextmanager
def looped_room():
    # Not pytest's folder: the path of a socket must be short.
    with tempfile.TemporaryDirectory() as name:
        room = Room(Path(name))
        room.start()
        try:
            with alsa_devices(Path(name), ASOUNDRC, **room.environment):
                yield room
        finally:
            room.unplug()
