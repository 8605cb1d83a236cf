// Speech from the server, through one audio element, which the first tap unlocks. Where the server
// has only eSpeak, the device's own voice speaks in its place.

import { request } from "./connection.js";
import { DeviceVoice } from "./device-voice.js";

/** A WAV file of two silent samples. */
const SILENCE = "UklGRigAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQQAAAAAAAAA";

/** @typedef {Blob | {text: string, path: string, manner: object}} Speech */

export class Voice {
  audio = document.createElement("audio");
  isUnlocked = false;
  device = new DeviceVoice();
  /** Counts them, so that a cancel also stops what is being fetched again. */
  cancels = 0;

  /** Whether the browser lets it play, as it does during a tap. */
  async unlock() {
    const bytes = Uint8Array.from(atob(SILENCE), (letter) => letter.charCodeAt(0));
    this.load(new Blob([bytes], { type: "audio/wav" }));
    const fault = await this.audio.play().catch((error) => error);
    this.isUnlocked ||= fault?.name !== "NotAllowedError";
    return this.isUnlocked;
  }

  /** @param {Passage} passage @returns {Promise<Speech>} */
  async fetch({ text, pitch }) {
    const path = `speech?text=${encodeURIComponent(text)}${pitch === 1 ? "" : `&pitch=${pitch}`}`;
    const answer = await request(this.device.voice ? `${path}&own_voice=yes` : path);
    const isSound = answer.headers.get("Content-Type")?.startsWith("audio/");
    return isSound ? answer.blob() : { text, path, manner: await answer.json() };
  }

  /** Until it has been said, or cancelled. @param {Speech} speech */
  async play(speech) {
    if (speech instanceof Blob) return this.playSound(speech);
    const { cancels } = this;
    if (await this.device.say(speech.text, speech.manner)) return;
    const sound = await (await request(speech.path)).blob();
    if (cancels === this.cancels) await this.playSound(sound);
  }

  /** @param {Blob} sound */
  playSound(sound) {
    this.load(sound);
    return new Promise((resolve) => {
      this.audio.onended = this.audio.onerror = resolve;
      this.audio.onpause = () => this.audio.ended || resolve(null);
      this.audio.play().catch(resolve);
    });
  }

  cancel() {
    this.cancels++;
    this.audio.pause();
    this.device.cancel();
  }

  /** @param {Blob} sound */
  load(sound) {
    URL.revokeObjectURL(this.audio.src);
    this.audio.src = URL.createObjectURL(sound);
  }
}
