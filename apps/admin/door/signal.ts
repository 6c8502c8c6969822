import type { Answer } from './answers.js';

/** Each note's pitch in hertz, and its length in seconds. Yes rises, a repeat beeps three times, and no is low and long. */
const TUNES: Record<Answer['tone'], [number, number][]> = {
  yes: [
    [880, 0.08],
    [1320, 0.14],
  ],
  again: [
    [520, 0.1],
    [520, 0.1],
    [520, 0.1],
  ],
  no: [[220, 0.6]],
  plain: [],
};
const GAP_SECONDS = 0.05;

let audio: AudioContext | undefined;

/** Sounds the answer, and vibrates to it where the phone can. */
export function signal(tone: Answer['tone']) {
  audio ??= new AudioContext();
  void audio.resume();
  const volume = new GainNode(audio, { gain: 0.3 });
  volume.connect(audio.destination);
  let at = audio.currentTime;
  for (const [frequency, seconds] of TUNES[tone]) {
    const note = new OscillatorNode(audio, { frequency, type: tone === 'yes' ? 'triangle' : 'square' });
    note.connect(volume);
    note.start(at);
    note.stop(at + seconds);
    at += seconds + GAP_SECONDS;
  }
  navigator.vibrate?.(TUNES[tone].flatMap(([, seconds]) => [seconds * 1_000, GAP_SECONDS * 1_000]));
}

/** Safari makes no sound unless the first one comes straight from a touch or a key. */
export const allowSound = () => signal('plain');
