// The offer of a natural voice and a second ear, and how far it has come. Only the table's page has it.

import { request } from "./connection.js";

const LOOK_AGAIN_MS = 1000;

/** @typedef {{question?: string, is_due?: boolean, progress?: string, outcome?: string}} State */

export class Upgrade {
  /** @type {State} */
  state = {};
  /** This page has said yes, or seen the work begin, and is to tell how it went. */
  awaitsOutcome = false;
  timer = 0;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
  }

  async look() {
    const answer = request("upgrade").then((each) => each.json());
    this.take(await answer.catch(() => this.state));
  }

  /** @param {boolean} yes */
  async answer(yes) {
    this.awaitsOutcome = yes;
    this.take((await this.session.ask("upgrade", { yes })) ?? this.state);
  }

  askAgain() {
    this.take({ ...this.state, is_due: true });
  }

  /** @param {State} state */
  take(state) {
    const { session, state: last } = this;
    this.state = state;
    clearTimeout(this.timer);
    if (state.progress) this.timer = setTimeout(() => this.look(), LOOK_AGAIN_MS);
    else if (this.awaitsOutcome && state.outcome) session.show(state.outcome);
    this.awaitsOutcome = Boolean(state.progress);
    if (state.is_due && !last.is_due) session.announce(state.question ?? "");
    session.redraw();
  }
}
