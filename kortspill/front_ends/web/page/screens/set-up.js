// Choosing the game, the players and the house rules. What there is to choose, the server says.

import { post } from "../connection.js";
import { Avatar, Icon } from "../parts/art.js";
import { Caption } from "../parts/caption.js";
import { Games } from "../parts/games.js";
import { Invite } from "../parts/invitation.js";
import { Moves } from "../parts/moves.js";
import { Tools } from "../parts/tools.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { word, words } from "../words.js";

const LEVELS = ["easy", "normal", "hard"];

/** @param {string} name @returns {Player} */
const person = (name) => ({ name, level: null, child: false });

/** As `--player` takes it. @param {Player} player */
const specOf = ({ name, level, child }) => (level || child ? `${name}:${level ?? "child"}` : name);

/** @param {{session: import("../session.js").Session, view: View, goBack: () => void}} props */
export function SetUp({ session, view, goBack }) {
  const [game, setGame] = useState(view.game ?? Object.keys(words.games)[0]);
  const [players, setPlayers] = useState(view.players);
  const [realCards, setRealCards] = useState(view.real_cards && view.game !== words.score_sheet);
  const [rules, setRules] = useState(/** @type {Option["values"]} */ ({}));
  const [offers, setOffers] = useState(/** @type {Offers | null} */ (null));
  useEffect(
    () => setPlayers(view.players.length ? view.players : [person(words.unnamed)]),
    [view.players.map(specOf).join()],
  );
  useEffect(() => {
    let isLatest = true;
    post("offers", { game, rules }).then(
      (found) => isLatest && setOffers(found),
      (fault) => session.refused(fault),
    );
    return () => {
      isLatest = false;
    };
  }, [game, rules, view]);

  const isSheet = game === words.score_sheet;
  const hasComputers = !(realCards || isSheet);
  const seated = players.filter((player) => hasComputers || !player.level);
  /** With no game to disturb they sit down at once, so that a phone can find them. @param {Player[]} next */
  async function reseat(next) {
    setPlayers(next);
    if (view.game || !next.length) return;
    const fields = { players: next.map(specOf), real_cards: realCards };
    if (!(await session.ask("set-up", fields))) setPlayers(players);
  }
  function start() {
    const fields = { game, rules, players: seated.map(specOf), real_cards: realCards };
    session.ask("set-up", fields);
  }
  /** It goes last, since the latest choice holds. @param {Option["values"]} values */
  function chooseRule(values) {
    const others = Object.entries(rules).filter(([key]) => !(key in values));
    setRules({ ...Object.fromEntries(others), ...values });
  }
  /** @param {string} next */
  function chooseGame(next) {
    setGame(next);
    setRules({});
  }

  return html`<main class="set-up">
    <div class="choices">
      <h1 id="anchor" tabindex="-1">${word("which_game")}</h1>
      <${Games} chosen=${game} choose=${chooseGame} />
      <section class="panel">
        <h2>${word("who_plays")}</h2>
        <${Players} players=${seated} waiting=${offers?.waiting ?? []} hasComputers=${hasComputers} reseat=${reseat} />
      </section>
      <section class="panel">
        <h2>${word("house_rules")}</h2>
        <div class="options">
          ${offers?.sets.map((set) => html`<${Pick} option=${set} pick=${() => setRules(set.values)} />`)}
          ${!isSheet && html`<button aria-pressed=${String(realCards)} onClick=${() => setRealCards(!realCards)}>${word("real_cards")}</button>`}
        </div>
        <details>
          <summary>${word("all_rules")}</summary>
          <div class="rules">
            ${offers?.rules.map(
              ({ title, options }) => html`<div role="group" aria-label=${title}>
                <b aria-hidden="true">${title}</b>
                <div class="options">
                  ${options.map(
                    (option) =>
                      html`<${Pick} option=${option} pick=${() => chooseRule(option.values)} />`,
                  )}
                </div>
              </div>`,
            )}
          </div>
        </details>
      </section>
    </div>
    <div class="side">
      <button class="big play" onClick=${start}><${Icon} name="play" />${word("start")}</button>
      ${view.game && html`<button onClick=${goBack}>${word("back_to_game")}</button>`}
      <${Invite} session=${session} />
      <${Caption} session=${session} view=${view} />
      <${Moves} session=${session} view=${view} />
      <${Tools} session=${session} view=${view} />
    </div>
  </main>`;
}

/** @param {{option: Option, pick: () => void}} props */
function Pick({ option, pick }) {
  return html`<button aria-pressed=${String(option.is_chosen)} onClick=${pick}>${option.label}</button>`;
}

/** @param {{players: Player[], waiting: string[], hasComputers: boolean, reseat: (next: Player[]) => void}} props */
function Players({ players, waiting, hasComputers, reseat }) {
  const names = players.map((player) => player.name);
  const computer = words.computers.find((name) => !names.includes(name));
  /** @param {string} name */
  const addPerson = (name) =>
    reseat([...players.filter((each) => each.name !== words.unnamed), person(name)]);
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function submit(event) {
    event.preventDefault();
    addPerson(String(new FormData(event.target).get("name")).trim());
    event.target.reset();
  }
  /** @param {Player} player @param {string} label @param {boolean} isChosen @param {Partial<Player>} change */
  const kind = (player, label, isChosen, change) =>
    html`<button aria-pressed=${String(isChosen)}
        onClick=${() => reseat(players.map((each) => (each === player ? { ...each, ...change } : each)))}>
      ${word(label)}
    </button>`;
  return html`<ul class="line-up">
      ${players.map(
        (player, seat) => html`<li key=${player.name}>
          <${Avatar} player=${player} seat=${seat} />
          <b>${player.name}${player.taken && html`<${Icon} name="phone" />`}</b>
          <div class="options" role="group" aria-label=${player.name}>
            ${
              player.level
                ? LEVELS.map((level) => kind(player, level, player.level === level, { level }))
                : [false, true].map((child) =>
                    kind(player, child ? "child" : "adult", player.child === child, { child }),
                  )
            }
          </div>
          <button class="round quiet" aria-label=${word("remove", { name: player.name })}
              onClick=${() => reseat(players.filter((each) => each !== player))}>
            <${Icon} name="no" />
          </button>
        </li>`,
      )}
    </ul>
    <div class="row">
      <form class="row" onSubmit=${submit}>
        <input name="name" aria-label=${word("name")} placeholder=${word("name")} required maxlength="30" autocomplete="off" />
        <button><${Icon} name="add" />${word("add")}</button>
      </form>
      ${waiting
        .filter((name) => !names.includes(name))
        .map(
          (name) =>
            html`<button class="go" onClick=${() => addPerson(name)}>${word("add_named", { name })}</button>`,
        )}
      ${
        hasComputers &&
        computer &&
        html`<button onClick=${() => reseat([...players, { name: computer, level: "normal", child: false }])}>
          <${Icon} name="add" />${word("add_computer")}
        </button>`
      }
    </div>`;
}
