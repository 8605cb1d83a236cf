// The device's own Norwegian voice. Only a local one is used, so that no words leave the house.

/** Bokmål before nynorsk. Android writes `nb_NO`. */
const LANGUAGES = [/^(nb|no|nob|nor)([-_]|$)/i, /^(nn|nno)([-_]|$)/i];
/** Linux's browsers have eSpeak too, without the server's respellings. */
const ROBOTIC = /espeak|speechd/i;
/** A voice may stay silent, or stop, and never tell. So long is waited for its start and its end. */
const START_MS = 3000;
const LETTER_MS = 150;

export class DeviceVoice {
  /** Android's web views have none. @type {SpeechSynthesis | undefined} */
  engine = window.speechSynthesis;
  isPrimed = false;
  /** Until the next tap. */
  hasFailed = false;
  /** Chromium tells nothing of an utterance that is not kept. @type {{utterance: object, end: () => void} | null} */
  saying = null;

  constructor() {
    this.engine?.getVoices(); // The list is empty until a while after it is first asked for.
    addEventListener("click", () => this.prime(), true);
    addEventListener("pagehide", () => this.cancel());
  }

  get voice() {
    const voices = (this.hasFailed ? null : this.engine?.getVoices()) ?? [];
    const fit = voices.filter(
      (each) => each.localService && !ROBOTIC.test(each.name + each.voiceURI),
    );
    return LANGUAGES.flatMap((language) => fit.filter((each) => language.test(each.lang))).at(0);
  }

  /** Safari speaks only once it has been asked to during a tap. */
  prime() {
    if (this.hasFailed) this.hasFailed = this.isPrimed = false;
    const silence = !this.isPrimed && this.utterance("", { volume: 0 });
    if (!silence) return;
    this.isPrimed = true;
    this.engine?.speak(silence);
  }

  /**
   * Until it has been said, or cancelled. False if the voice would not say it.
   * @param {string} text
   * @param {object} manner An utterance's rate, volume and so on.
   * @returns {Promise<boolean>}
   */
  async say(text, manner) {
    this.cancel();
    const utterance = this.utterance(text, manner);
    if (!utterance) return false;
    return new Promise((resolve) => {
      const end = (isSaid = true) => {
        if (this.saying?.utterance !== utterance) return;
        clearTimeout(timer);
        this.saying = null;
        this.hasFailed = !isSaid;
        resolve(isSaid);
      };
      const giveUp = (isSaid = true) => {
        end(isSaid);
        this.engine?.cancel();
      };
      let timer = setTimeout(giveUp, START_MS, false);
      utterance.onstart = () => {
        if (this.saying?.utterance !== utterance) return;
        clearTimeout(timer);
        timer = setTimeout(giveUp, START_MS + (text.length * LETTER_MS) / utterance.rate);
      };
      utterance.onend = () => end();
      utterance.onerror = ({ error }) => end(error === "interrupted" || error === "canceled");
      this.saying = { utterance, end: giveUp };
      this.engine?.speak(utterance);
    });
  }

  cancel() {
    this.saying?.end();
  }

  /** @param {string} text @param {object} manner */
  utterance(text, manner) {
    const { voice } = this;
    // Some engines read a text as markup, and a name can hold any.
    const plain = text.replace(/[<>[\]]/g, " ");
    return (
      voice &&
      Object.assign(new SpeechSynthesisUtterance(plain), manner, { voice, lang: voice.lang })
    );
  }
}
