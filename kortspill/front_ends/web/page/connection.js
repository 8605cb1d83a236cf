// The wire: one stream of updates in, and requests out.

import { memory } from "./memory.js";
import { word } from "./words.js";

/** Three of the server's heartbeats. */
const SILENCE_MS = 12_000;
const RETRY_MS = 1000;
const REQUEST_MS = 20_000;
const TRIES = 3;

const base = location.pathname;
/** The key of the last version that this link has been told of. */
const TOLD = `told ${base}`;

/** Plain HTTP has no `crypto.randomUUID`. */
export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
export const pageId = newId();

/** Its message is for the player. */
export class Refusal extends Error {}

/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {string} path @param {RequestInit} options */
export async function request(path, options = {}) {
  for (let tries = 1; ; tries++) {
    const patience = new AbortController();
    const { signal } = patience;
    setTimeout(() => patience.abort(), REQUEST_MS);
    const response = await fetch(`${base}/${path}`, { ...options, signal }).catch(() => null);
    const newLink = response?.headers.get("Moved-To");
    if (newLink) location.replace(newLink);
    if (response?.ok) return response;
    if (response) throw new Refusal(await response.text());
    if (tries === TRIES) throw new Refusal(word("offline"));
    await sleep(RETRY_MS);
  }
}

/** Its id makes it count once, however often it is tried. @param {string} path @param {object} fields */
export async function post(path, fields = {}) {
  const body = JSON.stringify({ id: newId(), ...fields });
  return (await request(path, { method: "POST", body })).json();
}

/** @param {string} link */
export async function isGone(link) {
  return (await fetch(link, { method: "HEAD" }).catch(() => null))?.status === 404;
}

/**
 * Keep a stream open for as long as the page can be seen.
 * @param {(update: Update) => void} onUpdate
 * @param {(trouble: "offline" | "gone") => void} onTrouble
 * @param {() => boolean} hasSound
 */
export function follow(onUpdate, onTrouble, hasSound) {
  /** @type {EventSource | null} */
  let source = null;
  let timer = 0;

  function close() {
    clearTimeout(timer);
    source?.close();
    source = null;
  }

  function expectMore() {
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE_MS);
  }

  function open() {
    close();
    // A browser has six connections a host, and a tab that is hidden must not hold one.
    if (document.hidden) return;
    const query = new URLSearchParams({ page: pageId, sound: hasSound() ? "on" : "off" });
    const since = memory.getItem(TOLD);
    if (since) query.set("since", since);
    source = new EventSource(`${base}/events?${query}`);
    source.onmessage = (message) => {
      expectMore();
      const update = JSON.parse(message.data);
      onUpdate(update);
      if (update.view.role === "seat") memory.setItem(TOLD, update.view.version);
    };
    source.addEventListener("beat", expectMore);
    source.onerror = lost;
    expectMore();
  }

  async function lost() {
    // It closes itself only when the server has answered, with a refusal.
    const isRefused = source?.readyState === EventSource.CLOSED;
    close();
    timer = setTimeout(open, RETRY_MS);
    const trouble = isRefused && (await isGone(base)) ? "gone" : "offline";
    if (source?.readyState !== EventSource.OPEN) onTrouble(trouble);
  }

  document.addEventListener("visibilitychange", open);
  addEventListener("online", open);
  addEventListener("offline", lost);
  open();
}
