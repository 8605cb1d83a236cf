// A dialog that asks for one thing at a time, and the number pad that goes in it.

import { LiveRegion } from "../screen-reader.js";
import { html, useLayoutEffect, useRef, useState } from "../vendor/preact.js";
import { word } from "../words.js";

/**
 * A new `title` is a new question, so its controls take no tap yet.
 * @param {{title: string, onClose: () => void, children: unknown}} props
 */
export function Asking({ title, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const opener = /** @type {HTMLElement | null} */ (document.activeElement);
    dialog.current?.showModal();
    return () => {
      dialog.current?.close();
      opener?.focus({ preventScroll: true });
    };
  }, []);
  useLayoutEffect(() => {
    /** @type {HTMLElement | null | undefined} */
    const first = dialog.current?.querySelector("input, button");
    first?.focus({ preventScroll: true });
  }, [title]);
  return html`<dialog ref=${dialog} class="panel asking" aria-label=${title} data-meaning=${title} onclose=${onClose}>
    <h2>${title}</h2>
    <div key=${title}>${children}</div>
    <button class="quiet" onClick=${onClose}>${word("cancel")}</button><${LiveRegion} />
  </dialog>`;
}

/**
 * It has a minus if `least` is below zero. `old` is the number that the new one replaces.
 * @param {{least: number, most: number, old?: string, onNumber: (number: number) => void}} props
 */
export function NumberPad({ least, most, old = "", onNumber }) {
  const [text, setText] = useState("");
  const number = Number(text);
  const isValid = /^-?\d+$/.test(text) && number >= least && number <= most;
  /** A key that would give no number within the limits does nothing. @param {string} next */
  function change(next) {
    const [, minus, digits] = next.replace("−", "-").match(/^(-?)0*(\d+|)$/) ?? [];
    if (digits === undefined || (minus && least >= 0) || Number(digits) > most) return false;
    setText(minus + (digits || (next.endsWith("0") ? "0" : "")));
    return true;
  }
  /** @param {string} face @param {string} next @param {string} [label] */
  const key = (face, next, label) =>
    html`<button type="button" data-repeats aria-label=${label} onClick=${() => change(next)}>${face}</button>`;
  /** @param {number} digit */
  const digitKey = (digit) => key(String(digit), text + digit);
  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    if (isValid) onNumber(number);
  }
  /** @param {InputEvent & {target: HTMLInputElement}} event */
  function type({ target }) {
    if (!change(target.value)) target.value = text;
  }
  return html`<form class="pad" onSubmit=${submit}>
    <input value=${text} placeholder=${old} inputmode="none" autocomplete="off" aria-label=${word("number")} onInput=${type} />
    ${[1, 2, 3, 4, 5, 6, 7, 8, 9].map(digitKey)}
    ${least < 0 ? key("−", text.startsWith("-") ? text.slice(1) : `-${text}`, word("minus")) : html`<span></span>`}
    ${digitKey(0)}${key("←", text.slice(0, -1), word("erase"))}
    <button class="go" aria-disabled=${String(!isValid)}>${word("write_it")}</button>
  </form>`;
}
