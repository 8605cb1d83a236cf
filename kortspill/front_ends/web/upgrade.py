"""The offer of Piper's voice and Whisper, on the table's page. Only a tap there answers it."""

from kortspill.front_ends.web.bodies import read_json
from kortspill.front_ends.web.handlers import RequestHandler, Route
from kortspill.front_ends.web.json_values import Json
from kortspill.front_ends.web.tokens import Role


async def state(asked: RequestHandler) -> Json:
    if (upgrade := asked.speech.upgrade) is None:
        return {}
    return {
        "progress": upgrade.progress,
        "question": upgrade.question,
        "is_due": upgrade.is_due,
        "outcome": upgrade.outcome,
    }


async def answer(asked: RequestHandler) -> Json:
    is_yes = (await read_json(asked.request)).need("yes", bool)
    asked.check_link()
    if upgrade := asked.speech.upgrade:
        upgrade.answer(is_yes=is_yes)
    return await state(asked)


ROUTES: list[Route] = [
    ("GET", "/upgrade", (Role.TABLE,), state),
    ("POST", "/upgrade", (Role.TABLE,), answer),
]
