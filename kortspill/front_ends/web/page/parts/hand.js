// A seat's cards. Which of them stand for a move, the view says; a tap on another gets the reason.

import { drawingOf } from "../drawings.js";
import { html, useLayoutEffect, useRef, useState } from "../vendor/preact.js";
import { word, words } from "../words.js";
import { Card, Icon, split } from "./art.js";
import { Choice, Moves } from "./moves.js";

/** @typedef {{card: string, version: number}} Lifted A card that stands for several moves. */

/** @param {{session: import("../session.js").Session, view: View}} props */
export function Hand({ session, view }) {
  const [lastLifted, lift] = useState(/** @type {Lifted | null} */ (null));
  const lifted = lastLifted?.version === view.version && !view.paused ? lastLifted.card : null;
  const hand = view.board?.winners.length ? [] : (view.hand ?? []);
  const isChoosing = hand.some(({ card }) => movesWith(card, view).length);
  const isOffering = hand.some(({ offered }) => offered);

  /** @param {string} card */
  function tap(card) {
    const moves = movesWith(card, view);
    if (moves.length <= 1) return session.tap(moves[0]?.command, card);
    lift({ card, version: view.version });
    if (session.isAudible) session.sayOwn(questionFor(moves[0]));
  }

  const twins = new Map();
  return html`<section class="hand" aria-label=${word("hand")} id="anchor" tabindex="-1"
        data-place=${view.hand ? view.me : null} style=${layoutFor(hand.length)}>
      ${hand.map(({ card, offered }) => {
        twins.set(card, (twins.get(card) ?? 0) + 1);
        const isPlayable = movesWith(card, view).length > 0;
        const standsOut = isOffering ? offered : isPlayable;
        const state =
          card === lifted ? "lifted" : standsOut ? "lit" : isChoosing && !isPlayable ? "dim" : "";
        const name = words.cards[card];
        return html`<button key=${card + twins.get(card)} class=${state}
            aria-label=${isPlayable ? word("playable", { card: name }) : name}
            onClick=${() => tap(card)}>
          <${Card} code=${card} />
        </button>`;
      })}
    </section>
    ${
      lifted
        ? html`<${FollowUp} key=${lifted} session=${session} view=${view} card=${lifted} cancel=${() => lift(null)} />`
        : html`<${Moves} session=${session} view=${view} />`
    }`;
}

/** @param {{session: import("../session.js").Session, view: View, card: string, cancel: () => void}} props */
function FollowUp({ session, view, card, cancel }) {
  const group = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => group.current?.querySelector("button")?.focus(), []);
  const moves = movesWith(card, view);
  return html`<div class="moves ${moves.length > 2 ? "crowded" : ""}" role="group" ref=${group}
      aria-label=${questionFor(moves[0])}>
    ${moves.map(
      (move) => html`<${Choice} view=${view} move=${move}
        onClick=${() => session.tap(move.command, card)} />`,
    )}
    <button class="round" aria-label=${word("cancel")} onClick=${() => {
      cancel();
      document.getElementById("anchor")?.focus();
    }}><${Icon} name="no" /></button>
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
  const rows = cards <= 5 ? 1 : Math.max(2, Math.ceil(cards / 6));
  return { "--cards": cards, "--rows": rows, "--columns": Math.max(3, Math.ceil(cards / rows)) };
}
