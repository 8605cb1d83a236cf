// Recording one utterance. Each browser decodes its own format, so the server gets raw samples.

const RATE = 16_000;

/** Plain HTTP has none, except on the computer itself. */
export const hasMicrophone = Boolean(navigator.mediaDevices?.getUserMedia);

/**
 * Resolves once it is recording, to a function that stops it and gives the sound.
 * @param {number} longestS
 */
export async function record(longestS) {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  const recorder = new MediaRecorder(stream);
  /** @type {Promise<Blob>} */
  const recorded = new Promise((resolve) => {
    recorder.ondataavailable = (event) => resolve(event.data);
  });
  recorder.start();

  return async () => {
    recorder.stop();
    const bytes = await (await recorded).arrayBuffer();
    for (const track of stream.getTracks()) track.stop();
    // A touch that was too short to record anything cannot be decoded.
    const sound = await new OfflineAudioContext(1, 1, RATE)
      .decodeAudioData(bytes)
      .catch(() => null);
    const samples = sound?.getChannelData(0).subarray(0, longestS * RATE) ?? [];
    return Int16Array.from(samples, (sample) => Math.max(-1, Math.min(1, sample)) * 32767);
  };
}
