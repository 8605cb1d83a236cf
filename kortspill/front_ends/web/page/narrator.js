// Telling what happened one step at a time, so that cards move as the words are said.

import { sleep } from "./connection.js";
import { drawingOf } from "./drawings.js";

const STEP_MS = 750;
const WINNER_MS = 1500;
/** About as fast as the table speaks. */
const LETTER_MS = 65;
/** What it takes to notice an answer, before reading it. */
const NOTICE_MS = 3000;
const LINES_KEPT = 6;

/** One update's steps, and how far they have been told. */
class Telling {
  beganAt = performance.now();
  /** The step that is showing. */
  at = 0;
  /** The steps before this one are passed over. */
  hurriedTo = 0;
  /** Ends the wait for the step that is showing. @type {(value?: unknown) => void} */
  goOn = () => {};

  /** @param {Update} update */
  constructor({ view, steps, earlier, is_aside = false, is_said_aloud = false }) {
    this.view = view;
    this.steps = steps;
    this.isAside = is_aside;
    this.isSaidAloud = is_said_aloud;
    /** From this step on, no more cards move. */
    this.upToDateAt = steps.map((step) => Boolean(step.board)).lastIndexOf(true) + 1;
    this.endsAt = steps.findIndex((step) => step.event?.type === "over");
    /** Nothing is played in it: it answers, refuses or confirms. Old news is no answer. */
    this.isAnswer = is_aside || (this.upToDateAt === 0 && this.endsAt < 0 && !earlier);
  }

  /** The least time for which the step shows. */
  get pause() {
    const { at, endsAt, steps } = this;
    if (at >= this.upToDateAt) return 0;
    // A page keeps the pace of words that are said elsewhere; a television even if they are not.
    const keepsPace = this.isSaidAloud || this.view.role !== "seat" || at <= endsAt;
    const others = steps[at].lines.filter((line) => !(line.is_spoken || line.is_private));
    const least = at === endsAt ? WINNER_MS : STEP_MS;
    return Math.max(steps[at].event?.type ? least : 0, keepsPace ? timeToSay(others) : 0);
  }
}

export class Narrator {
  /** While the telling lags behind the view. @type {Board | null} */
  board = null;
  /** @type {GameEvent | null} */
  event = null;
  /** @type {Flight[]} */
  flights = [];
  /** Counts the steps, so that like flights fly anew. */
  beat = 0;
  /** What has been told of the latest update, and before it. @type {Line[]} */
  lines = [];
  /** @type {Line[]} */
  earlier = [];
  /** An answer to this page that is still being read, though others have moved. @type {Line[]} */
  kept = [];
  keptTimer = 0;
  /** @type {Telling | null} */
  telling = null;
  /** How many games' ends it has yet to tell. */
  endings = 0;
  isAloud = false;
  /** Counts the times that it has fallen silent, so that speech on its way is dropped. */
  silences = 0;

  /**
   * @param {import("./voice.js").Voice} voice
   * @param {() => void} redraw
   * @param {(fault: unknown) => void} onFault
   */
  constructor(voice, redraw, onFault) {
    this.voice = voice;
    this.redraw = redraw;
    this.onFault = onFault;
  }

  /** How many of the moves are not told to their end yet, counting the one that is showing. */
  get movesLeft() {
    const { telling } = this;
    return telling?.steps.slice(telling.at).filter((step) => step.board).length ?? 0;
  }

  get isTelling() {
    return this.telling !== null && this.telling.at < this.telling.steps.length;
  }

  /** The prompt is still to come. In silence it comes with the last move, as both can be read. */
  get isBeforePrompt() {
    const { telling, movesLeft } = this;
    const takesItsTime = this.isAloud || telling?.isSaidAloud || telling?.at === telling?.endsAt;
    return movesLeft > (takesItsTime ? 0 : 1);
  }

  /** The caption is to be read from its first line, however much follows. */
  get hasAnswer() {
    return this.kept.length > 0 || Boolean(this.telling?.isAnswer);
  }

  /**
   * It breaks off what was being told.
   * @param {Update} update
   * @param {Board | null} before
   * @param {boolean} aloud
   */
  async tell(update, before, aloud) {
    const telling = new Telling(update);
    const { steps, endsAt } = telling;
    this.begin(telling);
    this.earlier = update.earlier ?? this.earlier;
    this.isAloud = aloud;
    // When all the moves before the end were skipped, the winner is there from the first word.
    const isOnlyTheEnd = endsAt >= 0 && endsAt === steps.findIndex((step) => step.board);
    this.board = isOnlyTheEnd ? null : before;
    if (endsAt >= 0) this.endings++;
    for (; telling.at < steps.length; telling.at++) {
      const { at, pause } = telling;
      this.show(telling);
      if (at < telling.hurriedTo) continue;
      const told = Promise.all([
        pause && sleep(pause),
        this.isAloud && this.speak(steps[at].lines),
      ]);
      await new Promise((goOn) => {
        telling.goOn = goOn;
        told.then(goOn);
      });
      const isBrokenOff = this.telling !== telling;
      if (at === endsAt) this.endIsTold();
      // What broke in shows the winner at once, who must still have time to be seen.
      else if (at < endsAt && isBrokenOff) setTimeout(() => this.endIsTold(), WINNER_MS);
      if (isBrokenOff) return;
    }
    this.board = this.event = null;
    this.redraw();
  }

  /** @param {Telling} telling */
  begin(telling) {
    const last = this.telling;
    const said = linesOf(last?.steps ?? []);
    if (telling.isAside) this.keep([]);
    else if (last?.isAside) this.keep(said, last.beganAt + NOTICE_MS + timeToSay(said));
    this.earlier = [...this.earlier, ...said].slice(-LINES_KEPT);
    this.telling = telling;
    this.fallSilent();
  }

  /** @param {Line[]} answer @param {number} until */
  keep(answer, until = 0) {
    const left = until - performance.now();
    clearTimeout(this.keptTimer);
    this.kept = left > 0 ? answer : [];
    if (left > 0) this.keptTimer = setTimeout(() => this.keep([]), left);
    this.redraw();
  }

  /** Whoever acts again has read their answer. */
  dropAnswer() {
    if (this.telling) this.telling.isAside = false;
    if (this.kept.length) this.keep([]);
  }

  /** Go on to the prompt at once; or to the winner, who cannot be hurried past. */
  hurry() {
    const { telling } = this;
    if (!telling || !this.movesLeft || telling.at === telling.endsAt) return;
    telling.hurriedTo = telling.at < telling.endsAt ? telling.endsAt : telling.upToDateAt;
    this.fallSilent();
    telling.goOn();
  }

  endIsTold() {
    this.endings--;
    this.redraw();
  }

  /** @param {Telling} telling */
  show({ view, steps, at, upToDateAt, hurriedTo }) {
    const { event, board } = steps[at];
    const drawing = drawingOf(view.game);
    const before = this.board ?? board;
    this.event = event;
    this.lines = linesOf(this.isBeforePrompt ? steps.slice(0, at + 1) : steps);
    if (event && board && before) {
      const winners = event.type === "over" ? board.winners : [];
      this.board = { ...drawing.during(event, before, board), winners };
      const dealt = board.held.map((count, to) => ({ from: "middle", to, count }));
      const flights = event.type === "deal" ? dealt : drawing.flights(event, before);
      this.flights = at < hurriedTo ? [] : flights;
      this.beat++;
    } else if (at >= upToDateAt) {
      this.board = null;
    }
    this.redraw();
  }

  /** @param {Line[]} lines */
  async speak(lines) {
    const { silences, voice } = this;
    const texts = lines
      .filter((line) => line.is_spoken)
      .flatMap((line) => line.passages ?? { text: line.spoken, pitch: 1 });
    /** @param {Passage | undefined} text */
    const fetched = (text) => (text ? voice.fetch(text).catch(this.onFault) : undefined);
    let next = fetched(texts[0]);
    for (const index of texts.keys()) {
      const speech = await next;
      if (!speech || this.silences !== silences) return;
      next = fetched(texts[index + 1]);
      await voice.play(speech).catch(this.onFault);
    }
  }

  fallSilent() {
    this.silences++;
    this.voice.cancel();
  }

  /** Speak from here on, or stop. If all has been told, the last words are said. @param {boolean} aloud */
  setAloud(aloud) {
    const { telling } = this;
    const isTold = telling && !this.movesLeft;
    this.fallSilent();
    // The steps that are left of a prompt are said here, and must not be said again by `tell`.
    this.isAloud = aloud && !isTold;
    if (!aloud || !isTold) return;
    const { steps, upToDateAt } = telling;
    this.speak(linesOf(steps.slice(Math.min(upToDateAt, steps.length - 1))));
  }
}

/** @param {Step[]} steps */
export const linesOf = (steps) => steps.flatMap((step) => step.lines);

/** @param {Line[]} lines */
const timeToSay = (lines) => lines.map((line) => line.spoken).join().length * LETTER_MS;
