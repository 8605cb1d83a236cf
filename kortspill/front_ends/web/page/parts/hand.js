// A seat's cards. Which of them stand for a move, the view says; a tap on another gets the reason.

import { drawingOf } from "../drawings.js";
import { useSize } from "../size.js";
import { html, useLayoutEffect, useRef, useState } from "../vendor/preact.js";
import { word, words } from "../words.js";
import { Card, Icon, split } from "./art.js";
import { Choice, Moves } from "./moves.js";

/** No more than the tray's own edge. */
const SLIVER_PX = 12;
/** How much of the tray the arrow scrolls by. */
const PAGE = 0.8;

/** @typedef {{card: string, version: number}} Lifted A card that stands for several moves. */

/** @param {{session: import("../session.js").Session, view: View}} props */
export function Hand({ session, view }) {
  const [lastLifted, lift] = useState(/** @type {Lifted | null} */ (null));
  const lifted = lastLifted?.version === view.version && !view.paused ? lastLifted.card : null;
  const hand = view.board?.winners.length ? [] : (view.hand ?? []);
  const isChoosing = hand.some(({ card }) => movesWith(card, view).length);
  const isOffering = hand.some(({ card, offered }) => offered && movesWith(card, view).length);

  /** @param {string} card */
  function tap(card) {
    const moves = movesWith(card, view);
    if (moves.length <= 1) return session.tap(moves[0]?.command, card);
    lift({ card, version: view.version });
    if (session.isAudible) session.sayOwn(questionFor(moves[0]));
  }

  const twins = new Map();
  const cards = hand.map(({ card, offered }) => {
    twins.set(card, (twins.get(card) ?? 0) + 1);
    const isPlayable = movesWith(card, view).length > 0;
    const standsOut = isOffering ? offered : isPlayable;
    const state = card === lifted ? "lifted" : standsOut ? "lit" : isChoosing ? "dim" : "";
    const isPointedAt = isOffering && offered && !lifted;
    const name = words.cards[card];
    return html`<button key=${card + twins.get(card)} class=${isPointedAt ? `${state} offered` : state}
        aria-label=${isPlayable ? word("playable", { card: name }) : name}
        onClick=${() => tap(card)}>
      <${Card} code=${card} />
      ${isPointedAt && html`<span class="pointer"><${Icon} name="tap" /></span>`}
    </button>`;
  });
  return html`<div class="tray">
      <${Rows} place=${view.hand ? view.me : null} cards=${cards} />
      ${lifted && html`<${FollowUp} key=${lifted} session=${session} view=${view} card=${lifted} close=${() => lift(null)} />`}
    </div>
    ${!lifted && html`<${Moves} session=${session} view=${view} />`}`;
}

/** Those that do not fit are scrolled to, by an arrow. @param {{place: number | null, cards: Markup[]}} props */
function Rows({ place, cards }) {
  const [more, setMore] = useState("");
  /** @param {HTMLElement} element */
  function look({ scrollTop, scrollHeight, clientHeight }) {
    const hidden = scrollHeight - clientHeight;
    setMore(hidden <= SLIVER_PX ? "" : hidden - scrollTop > SLIVER_PX ? "below" : "above");
  }
  const rows = useSize(look);
  const lookAgain = () => rows.current && look(rows.current);
  useLayoutEffect(() => void lookAgain(), [cards.length]);
  function turn() {
    const box = rows.current;
    box?.scrollTo(0, more === "below" ? box.scrollTop + box.clientHeight * PAGE : 0);
  }
  return html`<section ref=${rows} class="hand ${more && "has-more"}" aria-label=${word("hand")}
        id="anchor" tabindex="-1" data-place=${place} style=${layoutFor(cards.length)} onScroll=${lookAgain}>
      ${cards}
    </section>
    ${more && html`<button class="round more-cards ${more}" aria-label=${word("more_cards")} onClick=${turn}><${Icon} name="send" /></button>`}`;
}

/** @param {{session: import("../session.js").Session, view: View, card: string, close: () => void}} props */
function FollowUp({ session, view, card, close }) {
  const group = useRef(/** @type {HTMLElement | null} */ (null));
  const lifter = useRef(/** @type {HTMLElement | null} */ (document.activeElement));
  function cancel() {
    close();
    lifter.current?.focus();
  }
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const onKey = ({ key }) =>
      key === "Escape" && !document.querySelector("dialog[open]") && cancel();
    group.current?.querySelector("button")?.focus();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  // It lies over the caption, where a refusal would be.
  const choose = (/** @type {Move} */ move) => session.tap(move.command, card).then(close);
  const moves = movesWith(card, view);
  useLayoutEffect(() => {
    /** A face at the table is as good as the one on a button. @param {MouseEvent} event */
    function chooseFace(event) {
      const face = event.target instanceof Element && event.target.closest(".player");
      const move = face && moves.find(({ target }) => target === face.getAttribute("data-name"));
      if (!move || !session.isChild) return;
      event.stopPropagation();
      choose(move);
    }
    document.addEventListener("click", chooseFace, true);
    return () => document.removeEventListener("click", chooseFace, true);
  });
  return html`<div class="follow-up moves ${moves.length > 2 ? "crowded" : ""}" role="group"
      ref=${group} aria-labelledby="question">
    <h2 id="question">${questionFor(moves[0])}</h2>
    ${moves.map((move) => html`<${Choice} view=${view} move=${move} onClick=${() => choose(move)} />`)}
    <button class="round" aria-label=${word("cancel")} onClick=${cancel}><${Icon} name="no" /></button>
  </div>`;
}

/** What to ask when a card stands for several moves like this one. @param {Move} [move] */
function questionFor(move) {
  if (move?.target) return word("choose_player");
  return word(move?.chosen_suit ? "choose_suit" : "choose_move");
}

/** @param {string} card @param {View} view */
function movesWith(card, { moves, board, game }) {
  const [suit, rank] = split(card);
  const { rankOf } = drawingOf(game);
  return moves.filter(
    (move) => board && rankOf(move, board) === rank && (move.suit ?? suit) === suit,
  );
}

/** Rows and columns on a phone held upright. @param {number} cards */
function layoutFor(cards) {
  const rows = cards <= 5 ? 1 : cards <= 12 ? 2 : 3;
  return { "--cards": cards, "--rows": rows, "--columns": Math.max(3, Math.ceil(cards / rows)) };
}
