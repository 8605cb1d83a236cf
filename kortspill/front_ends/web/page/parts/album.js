// A child's stickers, and the pictures that lead to them and to other opponents.

import { html, useEffect, useState } from "../vendor/preact.js";
import { word } from "../words.js";
import { Avatar, Icon } from "./art.js";

/** @typedef {import("../session.js").Session} Session */

const STARS = { easy: 1, normal: 2, hard: 3 };

/** @param {{id: string, game?: string | null}} props */
function Sticker({ id, game }) {
  const sheet = game ? `/page/games/${game}/stickers.svg` : "/page/stickers.svg";
  return html`<${Icon} name=${id} sheet=${sheet} kind="sticker" />`;
}

/** Those that have just been handed out. @param {{session: Session}} props */
export function NewStickers({ session }) {
  const sheets = session.narrator.lines.flatMap(({ sheet }) =>
    sheet?.is_album ? [] : (sheet ?? []),
  );
  const own = sheets.filter(({ owner }) => [owner, null].includes(session.view?.name ?? null));
  return html`<div class="new-stickers" aria-hidden="true" style=${{ "--count": own.length }}>
    ${own.flatMap((sheet) => sheet.stickers).map((each, at) => html`<span style=${{ "--at": at }}><${Sticker} ...${each} /></span>`)}
  </div>`;
}

/** It is open while the table's latest words are about it. @param {{session: Session, view: View}} props */
export function Album({ session, view }) {
  const [closed, close] = useState(/** @type {Line | null} */ (null));
  const line = session.narrator.lines.find((each) => each.sheet?.is_album);
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    const closeAtEscape = ({ key }) => key === "Escape" && close(line ?? null);
    addEventListener("keydown", closeAtEscape);
    return () => removeEventListener("keydown", closeAtEscape);
  }, [line]);
  if (!line?.sheet || line === closed) return null;
  const { owner, stickers } = line.sheet;
  // Another's album must not cover a hand, unless it was asked for there.
  if (view.role === "seat" && view.name !== owner && !session.narrator.telling?.isAside)
    return null;
  /** @param {MouseEvent} event */
  const closeFromOutside = (event) => event.target === event.currentTarget && close(line);
  return html`<div class="album-cover" onClick=${closeFromOutside}>
    <section class="album-page" aria-label=${word("album")}>
      <header>
        <${Sticker} id="album" /><h2>${word("album")}</h2>
        <button class="round" aria-label=${word("close")} onClick=${() => close(line)}><${Icon} name="no" /></button>
      </header>
      <div class="places">
        ${stickers.map(
          (each) => html`<button class=${each.is_owned ? "owned" : "empty"}
              aria-label=${each.is_owned ? each.name : word("not_earned", { name: each.name })}
              onClick=${() => session.tap(each.command)}>
            <${Sticker} ...${each} />
          </button>`,
        )}
      </div>
      <p>${line.shown}</p>
    </section>
  </div>`;
}

/** The stars under each tell how well it plays. @param {{session: Session, opponents?: Opponent[], album?: Command}} props */
export function Playmates({ session, opponents = [], album }) {
  if (!(album || opponents.length)) return null;
  return html`<div class="playmates">
    ${opponents.map(
      (each) => html`<button key=${each.name} class=${each.is_chosen ? "chosen" : null}
          aria-label=${word("play_against", { name: each.name, level: word(each.level) })}
          onClick=${() => session.tap(each.command)}>
        <${Avatar} player=${each} seat=${0} mood=${each.is_chosen ? "glad" : null} />${each.name}
        <span class="strength">${Array.from({ length: STARS[each.level] }, () => html`<${Icon} name="star" kind="picture" />`)}</span>
      </button>`,
    )}
    ${album && html`<button class="to-album" aria-label=${word("album")} onClick=${() => session.tap(album)}><${Sticker} id="album" /></button>`}
  </div>`;
}
