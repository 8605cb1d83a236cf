// Telling what happened one step at a time, so that cards move as the words are said.

import { sleep } from "./connection.js";
import { drawingOf } from "./drawings.js";

const STEP_MS = 750;
const WINNER_MS = 1500;
/** About as fast as the table speaks. */
const LETTER_MS = 65;
const LINES_KEPT = 6;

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
  /** @type {Step[]} */
  steps = [];
  /** How many games' ends it has yet to tell. */
  endings = 0;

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

  /**
   * It breaks off what was being told.
   * @param {Step[]} steps
   * @param {View} view
   * @param {Board | null} before
   * @param {boolean} aloud
   */
  async tell(steps, view, before, aloud) {
    const said = this.steps.flatMap((step) => step.lines);
    this.earlier = [...this.earlier, ...said].slice(-LINES_KEPT);
    this.steps = steps;
    this.lines = [];
    this.board = before;
    this.voice.cancel();
    const end = steps.findIndex((step) => step.event?.type === "over");
    if (end >= 0) this.endings++;
    for (const [index, step] of steps.entries()) {
      const isUpToDate = !steps.slice(index).some((each) => each.board);
      this.show(step, view, isUpToDate);
      // A television keeps the pace of the words that are said elsewhere, as all do at the end.
      const keepsPace = view.role === "table" || index <= end;
      const elsewhere = step.lines.filter((line) => keepsPace && !line.is_spoken);
      const letters = elsewhere.map((line) => line.spoken).join().length;
      const least = index === end ? WINNER_MS : STEP_MS;
      const pause = Math.max(step.event?.type ? least : 0, letters * LETTER_MS);
      await Promise.all([isUpToDate || sleep(pause), aloud && this.speak(step.lines)]);
      const isBrokenOff = this.steps !== steps;
      if (index === end) this.endIsTold();
      // What broke in shows the winner at once, who must still have time to be seen.
      else if (index < end && isBrokenOff) setTimeout(() => this.endIsTold(), WINNER_MS);
      if (isBrokenOff) return;
    }
    this.board = this.event = null;
    this.redraw();
  }

  endIsTold() {
    this.endings--;
    this.redraw();
  }

  /** @param {Step} step @param {View} view @param {boolean} isUpToDate */
  show({ event, board, lines }, view, isUpToDate) {
    const drawing = drawingOf(view.game);
    const before = this.board ?? board;
    this.event = event;
    this.lines = [...this.lines, ...lines];
    if (event && board && before) {
      const winners = event.type === "over" ? board.winners : [];
      this.board = { ...drawing.during(event, before, board), winners };
      const dealt = board.held.map((count, to) => ({ from: "middle", to, count }));
      this.flights = event.type === "deal" ? dealt : drawing.flights(event, before);
      this.beat++;
    } else if (isUpToDate) {
      this.board = null;
    }
    this.redraw();
  }

  /** @param {Line[]} lines */
  async speak(lines) {
    const { steps, voice } = this;
    const texts = lines.filter((line) => line.is_spoken).map((line) => line.spoken);
    /** @param {string | undefined} text */
    const fetched = (text) => (text ? voice.fetch(text).catch(this.onFault) : undefined);
    let next = fetched(texts[0]);
    for (const index of texts.keys()) {
      const speech = await next;
      if (!speech || this.steps !== steps) return;
      next = fetched(texts[index + 1]);
      await voice.play(speech);
    }
  }

  /** The latest words once more, with no cards moving. @param {View} view @param {boolean} aloud */
  retell(view, aloud, steps = this.steps) {
    const lines = steps.flatMap((step) => step.lines);
    this.steps = [];
    return this.tell([{ event: null, board: null, lines }], view, null, aloud);
  }
}
