// Speech from the server, through one audio element, which the first tap unlocks.

import { request } from "./connection.js";

/** A WAV file of two silent samples. */
const SILENCE = "UklGRigAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQQAAAAAAAAA";

export class Voice {
  audio = document.createElement("audio");
  isUnlocked = false;

  /** Whether the browser lets it play, as it does during a tap. */
  async unlock() {
    const bytes = Uint8Array.from(atob(SILENCE), (letter) => letter.charCodeAt(0));
    this.load(new Blob([bytes], { type: "audio/wav" }));
    const fault = await this.audio.play().catch((error) => error);
    this.isUnlocked ||= fault?.name !== "NotAllowedError";
    return this.isUnlocked;
  }

  /** @param {Passage} passage */
  async fetch({ text, pitch }) {
    const voice = pitch === 1 ? "" : `&pitch=${pitch}`;
    return (await request(`speech?text=${encodeURIComponent(text)}${voice}`)).blob();
  }

  /** Until it has been said, or cancelled. @param {Blob} speech */
  play(speech) {
    this.load(speech);
    return new Promise((resolve) => {
      this.audio.onended = this.audio.onerror = resolve;
      this.audio.onpause = () => this.audio.ended || resolve(null);
      this.audio.play().catch(resolve);
    });
  }

  cancel() {
    this.audio.pause();
  }

  /** @param {Blob} sound */
  load(sound) {
    URL.revokeObjectURL(this.audio.src);
    this.audio.src = URL.createObjectURL(sound);
  }
}
