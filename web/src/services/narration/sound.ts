import { settings } from '../settings/settings.svelte.ts';

/** A struck note: its pitch in hertz, then its start and length in seconds, then its loudness. */
type Note = readonly [pitch: number, start: number, length: number, gain: number];

const knock = (pitch: number, start: number): Note[] => [
  [pitch, start, 0.09, 0.3],
  [pitch * 2.7, start, 0.035, 0.12],
];
const melody = (pitches: number[], pace: number, start = 0): Note[] =>
  pitches.map((pitch, index) => [pitch, start + index * pace, 0.5, 0.11]);

// Made on the spot, so there is nothing to download. A knock waits for the man to land.
const SOUNDS = {
  place: knock(330, 0.1),
  slide: knock(290, 0.2),
  mill: [...knock(330, 0.1), ...melody([659, 784, 988], 0.07, 0.16)],
  take: [...knock(220, 0), ...knock(165, 0.08), [1175, 0.14, 0.3, 0.05], [1568, 0.2, 0.35, 0.04]],
  refuse: [[150, 0, 0.14, 0.2]],
  win: melody([523, 659, 784, 1047, 1319], 0.11, 0.3),
  loss: melody([440, 392, 330], 0.2, 0.3),
  draw: melody([440, 440], 0.2, 0.3),
  call: melody([784, 1047], 0.14),
  hurry: melody([988, 988, 988], 0.12),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

let context: AudioContext | undefined;

/** Opening the audio device holds up the page, which is better done before a man is moving. */
export async function prepareSound(): Promise<void> {
  if (context || !settings.sound) return;
  // Most of that is waiting for the browser's audio service. This starts it without blocking.
  await navigator.mediaDevices?.enumerateDevices().catch(() => undefined);
  openDevice();
}

function openDevice(): void {
  try {
    if (settings.sound) context ??= new AudioContext();
  } catch {
    // A device without audio plays in silence.
  }
}

export function playSound(sound: Sound): void {
  // Browsers allow no sound before the first touch, and would play it all at once afterwards.
  if (!settings.sound || navigator.userActivation?.hasBeenActive === false) return;
  openDevice();
  if (!context) return;
  if (context.state !== 'running') context.resume().catch(() => undefined);
  for (const note of SOUNDS[sound]) strike(context, note);
}

function strike(audio: AudioContext, [pitch, start, length, gain]: Note): void {
  const time = audio.currentTime + start;
  const tone = new OscillatorNode(audio, { frequency: pitch, type: 'triangle' });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, time).linearRampToValueAtTime(gain, time + 0.004);
  volume.gain.exponentialRampToValueAtTime(0.0005, time + length);
  tone.connect(volume).connect(audio.destination);
  tone.start(time);
  tone.stop(time + length);
}
