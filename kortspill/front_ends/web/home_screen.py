"""The page, and the manifest with which it is put on a home screen."""

from aiohttp import web

from kortspill.front_ends.web.middleware import app_page
from kortspill.lang.nb import web as words

ICON_SIZES = (192, 512)
COLOUR = "#ffe9b8"


def page_or_manifest(request: web.Request, name: str | None) -> web.Response:
    """Answer a link. Its manifest holds that link, so it is served there alone, as `?manifest`."""
    if "manifest" not in request.query:
        return app_page()
    title = words.for_the_page()["labels"]["title"]
    manifest = {
        "id": request.path,
        "start_url": request.path,
        "scope": "/",
        "name": f"{name} – {title}" if name else title,
        "short_name": name or title,
        "lang": "nb",
        "display": "standalone",
        "background_color": COLOUR,
        "theme_color": COLOUR,
        "icons": [
            {"src": f"/page/media/icon-{n}.png", "sizes": f"{n}x{n}", "purpose": "any maskable"}
            for n in ICON_SIZES
        ],
    }
    return web.json_response(manifest, content_type="application/manifest+json")
