"""The agent. What is not for the game goes to the one that the household has chosen."""

import logging
from collections import deque
from dataclasses import replace

from homeassistant.components import conversation
from homeassistant.components.conversation import ChatLog, ConversationInput, ConversationResult
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import CONF_HOST, CONF_PORT
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.intent import IntentResponse, IntentResponseErrorCode
from homeassistant.helpers.translation import async_get_translations
from homeassistant.util.language import matches

from .client import Client, Reply, ServerError
from .const import CONF_FALLBACK_AGENT, DOMAIN, LANGUAGE, NO_KNOWN_WORDS

_LOGGER = logging.getLogger(__name__)


async def async_setup_entry(
    hass: HomeAssistant, entry: ConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    async_add_entities([KortspillAgent(entry)])


class KortspillAgent(conversation.ConversationEntity):
    def __init__(self, entry: ConfigEntry) -> None:
        self._entry = entry
        self._client = Client(entry.data[CONF_HOST], entry.data[CONF_PORT])
        self._attr_name = entry.title
        self._attr_unique_id = entry.entry_id
        #: The conversations in which the other agent awaits an answer.
        self._asked: deque[str] = deque(maxlen=32)

    @property
    def supported_languages(self) -> list[str]:
        return [LANGUAGE]

    async def _async_handle_message(
        self, user_input: ConversationInput, chat_log: ChatLog
    ) -> ConversationResult:
        reply = await self._ask_server(user_input, chat_log.conversation_id)
        if reply.handled or user_input.text == NO_KNOWN_WORDS:
            return _result(_saying(reply.text, user_input), user_input, chat_log, reply)
        agent = self._other_agent()
        if reply.text:
            # This may be a turn without the wake word, where the pipeline tries no trigger.
            said = await conversation.async_handle_sentence_triggers(
                self.hass, user_input, chat_log
            )
            if said is not None:
                return _result(_saying(said, user_input), user_input, chat_log, reply)
        if reply.text and agent == conversation.HOME_ASSISTANT_AGENT:
            # Exact matches only, since it may be anybody's chatter.
            response = await conversation.async_handle_intents(self.hass, user_input, chat_log)
            return _result(response or _no_match(reply, user_input), user_input, chat_log, reply)
        result = await self._hand_over(agent, user_input, chat_log.conversation_id)
        if reply.text and result.response.error_code == IntentResponseErrorCode.NO_INTENT_MATCH:
            return _result(_no_match(reply, user_input), user_input, chat_log, reply)
        listens = result.continue_conversation or reply.keep_listening
        return replace(result, continue_conversation=listens)

    async def _ask_server(self, user_input: ConversationInput, conversation_id: str) -> Reply:
        if other_agent_asked := conversation_id in self._asked:
            self._asked.remove(conversation_id)
        context = {
            "satellite_id": user_input.satellite_id,
            "device_id": user_input.device_id,
            "user_id": user_input.context.user_id,
            "other_agent_asked": other_agent_asked,
        }
        try:
            return await self._client.converse(user_input.text, user_input.language, context)
        except ServerError as error:
            _LOGGER.warning("No answer from %s:%d: %s", self._client.host, self._client.port, error)
        language = LANGUAGE if matches(user_input.language, [LANGUAGE]) else "en"
        texts = await async_get_translations(self.hass, language, "exceptions", [DOMAIN])
        return Reply(texts[f"component.{DOMAIN}.exceptions.server_down.message"])

    def _other_agent(self) -> str:
        chosen: str = self._entry.options.get(
            CONF_FALLBACK_AGENT, conversation.HOME_ASSISTANT_AGENT
        )
        if conversation.async_get_agent_info(self.hass, chosen) is None:
            _LOGGER.warning("The agent %s is gone, so Home Assistant's own answers instead", chosen)
            return conversation.HOME_ASSISTANT_AGENT
        return chosen

    async def _hand_over(
        self, agent: str, user_input: ConversationInput, conversation_id: str
    ) -> ConversationResult:
        result = await conversation.async_converse(
            self.hass,
            user_input.text,
            conversation_id,
            user_input.context,
            language=user_input.language,
            agent_id=agent,
            device_id=user_input.device_id,
            satellite_id=user_input.satellite_id,
            extra_system_prompt=user_input.extra_system_prompt,
        )
        if result.continue_conversation:
            self._asked.append(conversation_id)
        return result


def _result(
    response: IntentResponse, user_input: ConversationInput, chat_log: ChatLog, reply: Reply
) -> ConversationResult:
    speech = response.speech.get("plain", {}).get("speech", "")
    chat_log.async_add_assistant_content_without_tools(
        conversation.AssistantContent(agent_id=user_input.agent_id, content=speech)
    )
    return ConversationResult(response, chat_log.conversation_id, reply.keep_listening)


def _saying(text: str, user_input: ConversationInput) -> IntentResponse:
    response = IntentResponse(user_input.language)
    response.async_set_speech(text)
    return response


def _no_match(reply: Reply, user_input: ConversationInput) -> IntentResponse:
    response = IntentResponse(user_input.language)
    response.async_set_error(IntentResponseErrorCode.NO_INTENT_MATCH, reply.text)
    return response
