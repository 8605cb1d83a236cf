// Choosing the game, the players and the house rules. The server keeps the choices.

import { Playmates } from "../parts/album.js";
import { Avatar, Icon } from "../parts/art.js";
import { Caption } from "../parts/caption.js";
import { Games } from "../parts/games.js";
import { Invite } from "../parts/invitation.js";
import { Moves } from "../parts/moves.js";
import { Tools } from "../parts/tools.js";
import { Unfinished } from "../parts/unfinished.js";
import { html, useEffect, useRef } from "../vendor/preact.js";
import { word } from "../words.js";

/** @typedef {import("../session.js").Session} Session */

/** @param {{session: Session, view: View, choices: Choices}} props */
export function SetUp({ session, view, choices }) {
  const { games, chosen, unfinished, sets, rules, real_cards: realCards, start, close } = choices;
  const reply = useRef(/** @type {HTMLElement | null} */ (null));
  const hasStarted = useRef(false);
  // The start may be refused, or raise a question.
  useEffect(() => {
    if (hasStarted.current) reply.current?.scrollIntoView({ block: "nearest" });
  }, [session.narrator.lines, view.moves.length]);
  /** @param {MouseEvent} event */
  function noteTap({ target }) {
    hasStarted.current = target instanceof Element && Boolean(target.closest(".start"));
  }
  /** @param {Option} option */
  const rule = (option) => html`<${Pick} session=${session} ...${option} />`;

  return html`<main class="set-up" onClick=${noteTap}>
    <div class="choices">
      <h1 id="anchor" tabindex="-1">${word("which_game")}</h1>
      <${Unfinished} session=${session} games=${unfinished} />
      <${Games} session=${session} games=${games} chosen=${chosen} toggles />
      <section class="panel">
        <h2>${word("who_plays")}</h2>
        <${Players} session=${session} lineUp=${choices.line_up} />
      </section>
      <section class="panel">
        <h2>${word("house_rules")}</h2>
        <div class="options">
          ${sets.map(rule)}${realCards && rule({ ...realCards, label: word("real_cards") })}
        </div>
        <details>
          <summary>${word("all_rules")}</summary>
          <div class="rules">
            ${rules.map(
              ({ title, options }) => html`<div role="group" aria-label=${title}>
                <b aria-hidden="true">${title}</b>
                <div class="options">${options.map(rule)}</div>
              </div>`,
            )}
          </div>
        </details>
      </section>
    </div>
    <div class="side">
      <div class="start">
        <button class="big play" onClick=${() => session.tap(start)}><${Icon} name="play" />${word("start")}</button>
        ${close && html`<button onClick=${() => session.tap(close)}>${word("back_to_game")}</button>`}
        <div class="reply" ref=${reply}>
          <${Caption} session=${session} view=${view} />
          <${Moves} session=${session} view=${view} />
        </div>
      </div>
      <${Invite} session=${session} />
      <${Tools} session=${session} view=${view} />
    </div>
  </main>`;
}

/** @param {Option & {session: Session}} props */
function Pick({ session, label, command, is_chosen }) {
  return html`<button aria-pressed=${String(is_chosen)} onClick=${() => session.tap(command)}>${label}</button>`;
}

/** @param {{session: Session, lineUp: LineUp}} props */
function Players({ session, lineUp }) {
  const { seated, absent, add_computer: addComputer } = lineUp;
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  async function submit(event) {
    event.preventDefault();
    const field = /** @type {HTMLInputElement} */ (event.target.elements.namedItem("name"));
    const name = field.value;
    // The next name may be typed before the answer comes.
    field.value = "";
    if (!(await session.ask("add-player", { name: name.trim() }))) field.value ||= name;
  }
  return html`<ul class="line-up">
      ${seated.map((player, seat) => html`<${Seat} key=${player.name} session=${session} player=${player} seat=${seat} />`)}
    </ul>
    ${lineUp.gets_opponent && html`<p class="aside">${word("alone")}</p>`}
    ${
      absent.length > 0 &&
      html`<div class="options absent">
        ${absent.map(
          (person) => html`<button key=${person.name} onClick=${() => session.tap(person.add)}
              aria-label=${word("add_named", { name: person.name })}>
            <${Avatar} player=${person} seat=${0} />${person.name}<${Icon} name="add" />
          </button>`,
        )}
      </div>`
    }
    <${Playmates} session=${session} opponents=${lineUp.opponents} />
    <div class="row">
      <form class="row" onSubmit=${submit}>
        <input name="name" aria-label=${word("name")} placeholder=${word("name")} required maxlength="30" autocomplete="off" />
        <button><${Icon} name="add" />${word("add")}</button>
      </form>
      ${addComputer && html`<button onClick=${() => session.tap(addComputer)}><${Icon} name="add" />${word("add_computer")}</button>`}
    </div>`;
}

/** @param {{session: Session, player: LineUp["seated"][0], seat: number}} props */
function Seat({ session, player, seat }) {
  const { name, taken, kinds, remove } = player;
  const order = player.level ? ["easy", "normal", "hard"] : ["adult", "child"];
  return html`<li>
    <${Avatar} player=${player} seat=${seat} />
    <b>${name}${taken && html`<${Icon} name="phone" />`}</b>
    <div class="options" role="group" aria-label=${name}>
      ${order.map((kind) => html`<${Pick} session=${session} label=${word(kind)} ...${kinds[kind]} />`)}
    </div>
    ${
      remove &&
      html`<button class="round quiet" aria-label=${word("remove", { name })} onClick=${() => session.tap(remove)}>
        <${Icon} name="no" />
      </button>`
    }
  </li>`;
}
