// Keeping the screen awake. Plain HTTP has no wake lock, so there a video plays behind the page.

/** Chromium stays awake for a muted video, if it is large. The others need one that has sound. */
const MAY_BE_MUTED = navigator.vendor === "Google Inc.";
/** On an iPhone's home screen the lock may be granted, and do nothing (WebKit bug 254545). */
const HAS_LOCK = "wakeLock" in navigator && !Reflect.get(navigator, "standalone");
const REWIND_AT_S = 10;

export class Awake {
  isWanted = false;
  /** @type {Promise<WakeLockSentinel | null> | null} */
  lock = null;
  /** @type {HTMLVideoElement | null} */
  video = null;

  /** @param {HTMLAudioElement} voice On iOS, a video that starts would stop it. */
  constructor(voice) {
    this.voice = voice;
    const renew = () => this.renew();
    // Both are lost when the page is hidden, and WebKit grants neither before a tap.
    document.addEventListener("visibilitychange", renew);
    addEventListener("click", renew, true);
    voice.addEventListener("pause", renew);
  }

  /** @param {boolean} isWanted */
  want(isWanted) {
    if (isWanted === this.isWanted) return;
    this.isWanted = isWanted;
    this.renew();
  }

  renew() {
    if (!this.isWanted || document.hidden) {
      this.lock?.then((held) => held?.release());
      this.lock = null;
      this.video?.pause();
    } else if (HAS_LOCK) {
      this.lock ??= this.requestLock();
    } else if (MAY_BE_MUTED || this.voice.paused) {
      this.video ??= document.body.appendChild(silentVideo());
      if (this.video.paused) this.video.play().catch(() => {});
    }
  }

  requestLock() {
    const lock = navigator.wakeLock?.request("screen").catch(() => null);
    const forget = () => {
      if (this.lock === lock) this.lock = null;
    };
    lock.then((held) => (held ? held.addEventListener("release", forget) : forget()));
    return lock;
  }
}

function silentVideo() {
  const video = document.createElement("video");
  Object.assign(video, { className: "awake", muted: MAY_BE_MUTED, playsInline: true });
  video.disableRemotePlayback = true;
  video.setAttribute("aria-hidden", "true");
  video.src = `/page/media/awake.${video.canPlayType('video/mp4; codecs="avc1.42E01E"') ? "mp4" : "webm"}`;
  // WebKit lets the screen sleep for a video that loops.
  video.addEventListener("timeupdate", () => {
    if (video.currentTime > REWIND_AT_S) video.currentTime = 0;
  });
  return video;
}
