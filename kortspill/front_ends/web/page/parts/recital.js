// «Lær stemmen min»: the word to say, with its picture, in place of the page's own screen.

import { hasMicrophone } from "../microphone.js";
import { html } from "../vendor/preact.js";
import { word } from "../words.js";
import { Avatar, Card, Icon } from "./art.js";
import { TalkButton } from "./talk.js";

/** @param {{session: import("../session.js").Session, view: View & {word: WordToSay}}} props */
export function Recital({ session, view }) {
  const { shown, at, of } = view.word;
  const canTalk = hasMicrophone && view.role !== "television";
  return html`<main class="recital">
    <progress value=${at} max=${of} aria-label=${word("learn_voice")} />
    <div class="shown" key=${at}><${Picture} view=${view} /></div>
    <h1 id="anchor" tabindex="-1">${shown}</h1>
    ${canTalk && html`<${TalkButton} session=${session} view=${view} />`}
    <div class="row">
      ${view.moves.map(
        (move) =>
          html`<button key=${move.key} onClick=${() => session.tap(move.command)}>${move.say}</button>`,
      )}
    </div>
  </main>`;
}

/** @param {{view: View & {word: WordToSay}}} props */
function Picture({ view }) {
  const { rank, seat, answer } = view.word;
  if (rank) return html`<${Card} code=${rank} />`;
  if (seat !== null) return html`<${Avatar} player=${view.players[seat]} seat=${seat} />`;
  const name = answer ? "yes" : "no";
  return html`<span class="answer ${name}"><${Icon} name=${name} /></span>`;
}
