// The ways to say something to the table: buttons, a text field and a talk button.

import { hasMicrophone } from "../microphone.js";
import { LiveRegion } from "../screen-reader.js";
import { html, useLayoutEffect, useRef, useState } from "../vendor/preact.js";
import { word } from "../words.js";
import { Icon } from "./art.js";
import { Lock } from "./lock.js";
import { TalkButton } from "./talk.js";

/** @typedef {{session: import("../session.js").Session, view: View}} Props */

/** `children` go in the menu. @param {Props & {children?: unknown}} props */
export function Tools({ session, view, children }) {
  const [isOpen, setOpen] = useState(false);
  const isSeat = view.role === "seat";
  const tool = (/** @type {string} */ name, kind = "", intent = name) =>
    html`<button class="round ${name} ${kind}" aria-label=${word(name)} title=${word(name)}
        onClick=${() => session.tap({ intent })}>
      <${Icon} name=${name} />
    </button>`;
  /** @param {string} name */
  function ask(name) {
    session.readsNextAnswer = name === "read_hand";
    session.tap({ intent: session.readsNextAnswer ? "hand" : name });
  }
  const asks = [...(view.hand ? ["read_hand"] : []), "table", "score", "rules", "lesson"];
  asks.push(...(hasMicrophone ? ["learn_voice"] : []), "pause");
  return html`<div class="tools ${hasMicrophone ? "has-talk" : ""}" role="group" aria-label=${word("tools")}>
    ${isSeat && tool("hint", "", session.isChild ? "unsure" : "hint")}
    ${tool("repeat")}${tool("undo", "for-adults")}${view.can_redo && tool("redo", "for-adults")}
    <${TextField} session=${session} />
    ${hasMicrophone && html`<${TalkButton} session=${session} view=${view} />`}
    <button class="round for-adults" aria-label=${word("more")} onClick=${() => setOpen(true)}><${Icon} name="more" /></button>
    ${session.isChild && html`<${Lock} session=${session} />`}
    ${
      isOpen &&
      html`<${Menu} title=${word("more")} onClose=${() => setOpen(false)}>
        ${asks.map((name) => html`<button onClick=${() => ask(name)}>${word(name)}</button>`)}
        <${SoundEffects} session=${session} view=${view} />${children}
        ${session.upgrade.state.question && html`<button onClick=${() => session.upgrade.askAgain()}>${word("upgrade")}</button>`}
      <//>`
    }
  </div>`;
}

/** Adults who play without a child get it only once they have asked for sounds. @param {Props} props */
function SoundEffects({ session, view }) {
  if (!view.has_sounds && !view.players.some((player) => player.child)) return null;
  const command = { intent: "sound_effects", ...(view.has_sounds && { off: true }) };
  return html`<button onClick=${() => session.tap(command)}>
    ${word(view.has_sounds ? "stop_effects" : "start_effects")}
  </button>`;
}

/** @param {{session: Props["session"]}} props */
function TextField({ session }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [text, setText] = useState("");
  /** @param {SubmitEvent} event */
  async function send(event) {
    event.preventDefault();
    // «Send» goes away with the text, and would take a keyboard's focus with it.
    if (event.submitter?.matches(":focus-visible")) field.current?.focus();
    setText("");
    if (text.trim() && !(await session.say(text.trim())))
      setText((typedSince) => `${text} ${typedSince}`.trim());
  }
  return html`<form class="for-adults ${text ? "written" : ""}" onSubmit=${send}>
    <input ref=${field} value=${text} onInput=${() => setText(field.current?.value ?? "")}
      aria-label=${word("write")} placeholder=${word("write")}
      maxlength="2000" autocomplete="off" enterkeyhint="send" />
    <button class="round" aria-label=${word("send")}><${Icon} name="send" /></button>
  </form>`;
}

/** Any tap closes it. @param {{title: string, onClose: () => void, children: unknown}} props */
export function Menu({ title, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  /** @param {MouseEvent & {target: Element}} event */
  const closeUnlessUnfolding = ({ target }) => target.closest("summary") || dialog.current?.close();
  return html`<dialog ref=${dialog} class="panel" aria-label=${title} onclose=${onClose}
      onClick=${closeUnlessUnfolding}>
    <h2>${title}</h2>${children}<button class="quiet">${word("close")}</button><${LiveRegion} />
  </dialog>`;
}
