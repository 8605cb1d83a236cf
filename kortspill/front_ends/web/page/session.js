// All that one page knows, and what it can do. The screens draw this and nothing else.

import { follow, newId, pageId, post, Refusal, request } from "./connection.js";
import { memory } from "./memory.js";
import { linesOf, Narrator } from "./narrator.js";
import { Sounds } from "./sounds.js";
import { Upgrade } from "./upgrade.js";
import { Voice } from "./voice.js";
import { word } from "./words.js";

const NOTE_MS = 8000;

export class Session {
  /** @type {View | null} */
  view = null;
  /** @type {"offline" | "gone" | null} */
  trouble = null;
  /** From the page itself, such as a refusal. */
  note = "";
  noteTimer = 0;
  /** For a screen reader. */
  announced = { text: "", isVoiced: false };
  /** The seat that this page is asking for. @type {{name: string, isWaiting: boolean} | null} */
  claim = null;
  voice = new Voice();
  sounds = new Sounds();
  /** The padlock on a child's page has been opened. */
  isWithAdult = false;
  upgrade = new Upgrade(this);
  /** The next answer was asked for aloud. */
  readsNextAnswer = false;
  hasToldOfVoice = false;
  /** As the server has last been told. */
  reportedAudible = false;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
    this.narrator = new Narrator(this.voice, redraw, (fault) => {
      if (!this.hasToldOfVoice) this.refused(fault);
      this.hasToldOfVoice = true;
    });
  }

  start() {
    document.body.append(this.voice.audio);
    this.unlockSound();
    addEventListener("click", () => this.voice.isUnlocked || this.unlockSound());
    addEventListener("click", () => this.wantsSound && this.view?.has_sounds && this.sounds.wake());
    // A page that is left may be brought back as it was, and must not go on asking.
    addEventListener("pagehide", () => this.setClaim(null));
    follow(
      (update) => this.take(update),
      (trouble) => {
        if (trouble !== this.trouble) this.announce(word(trouble));
        this.trouble = trouble;
        this.redraw();
      },
      () => this.isAudible,
    );
  }

  /** @param {Update} update */
  take(update) {
    const { view, earlier } = update;
    const last = this.view;
    const steps = earlier ? [openingStep(update)] : update.steps;
    const text = [
      ...linesOf(steps).map((line) => line.spoken),
      ...(view.claims ?? [])
        .filter((name) => !last?.claims?.includes(name))
        .map((name) => word("claim", { name })),
    ].join(" ");
    if (text && (!earlier || this.trouble || view.version !== last?.version))
      this.announce(text, !view.claims?.length && this.speaksAll(steps));
    this.view = view;
    this.trouble = null;
    this.reportSound();
    if (earlier && view.role === "table") this.upgrade.look();
    if (earlier) {
      // A page that has missed no move keeps the answer that it was showing.
      const isNews = view.version !== last?.version;
      if (isNews || !this.narrator.telling?.isAside) {
        const opening = { ...update, steps, is_aside: Boolean(update.missed?.length) };
        this.narrator.tell(opening, null, isNews && this.isAudible);
      }
    } else if (steps.length) {
      const isSameTable = last?.game === view.game && last.players.length === view.players.length;
      const aloud = this.isAudible || this.readsNextAnswer;
      this.readsNextAnswer = false;
      this.narrator.tell(update, isSameTable ? last.board : null, aloud);
    }
    this.redraw();
  }

  /** The view, without the moves whose question has not been told yet. */
  get toldView() {
    const { view } = this;
    if (!view || !(this.narrator.isBeforePrompt || this.isEnding)) return view;
    const hand = view.hand?.map((held) => ({ ...held, offered: false })) ?? null;
    return { ...view, moves: [], hand };
  }

  /** The game is over, and that is still being told. */
  get isEnding() {
    return this.narrator.endings > 0 && Boolean(this.view?.board?.winners.length);
  }

  // Asking the table.

  /** A refusal is shown, and gives null. @param {string} path @param {object} fields */
  ask(path, fields = {}) {
    if (this.note) this.show("");
    this.narrator.dropAnswer();
    return post(path, { version: this.view?.version, ...fields }).catch((fault) =>
      this.refused(fault),
    );
  }

  /** @param {string} text */
  say(text) {
    return this.ask("say", { text });
  }

  /** @param {Command | undefined} command @param {string} [card] The card that was tapped. */
  tap(command, card) {
    return this.ask("tap", { command, card });
  }

  /** @param {Session["claim"]} claim */
  setClaim(claim) {
    this.claim = claim;
    if (claim?.isWaiting) this.announce(word("waiting"));
    this.redraw();
  }

  /** @param {Int16Array<ArrayBuffer>} sound @param {number} version When the talking began. */
  async talk(sound, version) {
    try {
      const path = `talk?id=${newId()}&version=${version}`;
      const { heard } = await (await request(path, { method: "POST", body: sound })).json();
      if (heard) this.show(word("heard", { text: heard }), false);
    } catch (fault) {
      this.refused(fault);
    }
  }

  /** @param {unknown} fault */
  refused(fault) {
    if (!(fault instanceof Refusal)) throw fault;
    this.show(fault.message);
    return null;
  }

  /** @param {string} note */
  show(note, isAnnounced = true) {
    this.note = note;
    clearTimeout(this.noteTimer);
    if (note) this.noteTimer = setTimeout(() => this.show(""), NOTE_MS);
    if (note && isAnnounced) this.announce(note);
    this.redraw();
  }

  /** @param {string} text */
  announce(text, isVoiced = false) {
    this.announced = { text, isVoiced };
  }

  /** Whether the page's own voice says every line. @param {Step[]} steps */
  speaksAll(steps) {
    const hasVoice = this.isAudible && !this.hasToldOfVoice;
    return hasVoice && steps.every((step) => step.lines.every((line) => line.is_spoken));
  }

  // A child's page.

  get isChild() {
    return Boolean(this.view?.players[this.view.me ?? -1]?.child);
  }

  get isLocked() {
    return this.isChild && !this.isWithAdult;
  }

  /** @param {boolean} isLocked */
  setLocked(isLocked) {
    this.isWithAdult = !isLocked;
    this.redraw();
  }

  // Sound.

  /** @param {Sound} sound */
  play(sound) {
    if (this.isAudible && this.view?.has_sounds) this.sounds.play(sound, this.view.volume);
  }

  /** Until it is chosen, an adult's phone is silent among other people. */
  get wantsSound() {
    const { view } = this;
    if (!view || view.role === "join") return false;
    const chosen = memory.getItem(`sound ${view.role}`);
    const isAlone = view.players.filter((player) => !player.level).length <= 1;
    return chosen ? chosen === "on" : view.role !== "seat" || this.isChild || isAlone;
  }

  get isAudible() {
    return this.wantsSound && this.voice.isUnlocked;
  }

  /** Stop speaking. The rest of the telling is shown at once. */
  cancelSpeech() {
    this.narrator.setAloud(false);
    this.narrator.hurry();
  }

  /** Words of the page's own, for someone who cannot read them. @param {string} text */
  sayOwn(text) {
    this.cancelSpeech();
    return this.narrator.speak([{ shown: text, spoken: text, is_private: true, is_spoken: true }]);
  }

  toggleSound() {
    memory.setItem(`sound ${this.view?.role}`, this.isAudible ? "off" : "on");
    this.soundHasChanged();
  }

  async unlockSound() {
    if ((await this.voice.unlock()) && this.wantsSound) this.soundHasChanged();
  }

  soundHasChanged() {
    this.reportSound();
    this.narrator.setAloud(this.isAudible);
    this.redraw();
  }

  reportSound() {
    if (this.isAudible === this.reportedAudible) return;
    this.reportedAudible = this.isAudible;
    // If this is lost, so is the stream, and the next one tells the server itself.
    post("sound", { page: pageId, on: this.isAudible }).catch(() => {});
  }
}

/**
 * All that a stream's first update tells, with no cards moving.
 * @param {Update} update
 * @returns {Step}
 */
function openingStep({ steps, missed = [] }) {
  const text = word("meanwhile");
  const heading = { shown: text, spoken: text, is_private: false, is_spoken: true };
  return { event: null, board: null, lines: missed.length ? [heading, ...missed] : linesOf(steps) };
}
