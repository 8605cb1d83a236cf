"""Make the pages' home-screen icons, and the silent videos that keep a screen awake."""

import av
import numpy as np
from playwright.sync_api import sync_playwright

from harness.phones import CHROMIUM
from kortspill.front_ends.web.home_screen import COLOUR, ICON_SIZES
from kortspill.front_ends.web.middleware import PAGE

MEDIA = PAGE / "media"
SECONDS, PIXELS, RATE = 15, 64, 8000


def make_icons() -> None:
    # A launcher may cut all but a circle of 80%.
    style = f"body {{margin: 0; background: {COLOUR}}} svg {{display: block; margin: 18vw}}"
    icon = (PAGE / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page()
        page.set_content(f"<style>{style}</style>{icon}")
        for size in ICON_SIZES:
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=MEDIA / f"icon-{size}.png")


def make_video(name: str, picture_codec: str, sound_codec: str, **options: str) -> None:
    colour = np.full((PIXELS, PIXELS, 3), list(bytes.fromhex(COLOUR[1:])), np.uint8)
    with av.open(MEDIA / name, "w", options=options) as file:
        picture = file.add_stream(picture_codec, rate=1, width=PIXELS, height=PIXELS)
        sound = file.add_stream(sound_codec, rate=RATE, layout="mono", bit_rate=6000)
        for second in range(SECONDS):
            frame = av.VideoFrame.from_ndarray(colour, "rgb24")
            silence = av.AudioFrame.from_ndarray(np.zeros((1, RATE), np.int16), "s16", "mono")
            frame.pts, silence.pts, silence.sample_rate = second, second * RATE, RATE
            file.mux(picture.encode(frame) + sound.encode(silence))
        file.mux(picture.encode() + sound.encode())


if __name__ == "__main__":
    MEDIA.mkdir(exist_ok=True)
    make_icons()
    make_video("awake.mp4", "libx264", "aac", movflags="faststart")
    make_video("awake.webm", "libvpx", "libopus")
