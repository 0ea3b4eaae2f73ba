// Short sounds that the browser makes up, and a buzz where the phone has one. One switch silences both.
import { recallChoice, remember } from "../state/memory";

/** One knock or note: when it starts and how long it lasts, in seconds, and its pitch in hertz. */
type Tone = [start: number, length: number, pitch: number];

/** Each sound's wave, its tones and its buzz in milliseconds. */
const sounds = {
  turn: [
    "sine",
    [
      [0, 0.18, 660],
      [0.15, 0.3, 880],
    ],
    [60, 60, 60],
  ],
  drop: [
    "triangle",
    [
      [0.22, 0.07, 190],
      [0.34, 0.04, 230],
    ],
    [0, 220, 15],
  ],
  rattle: [
    "square",
    [
      [0, 0.02, 900],
      [0.06, 0.02, 1300],
      [0.11, 0.02, 700],
      [0.19, 0.02, 1100],
      [0.3, 0.03, 800],
    ],
    [15, 45, 15, 60, 15],
  ],
  cheer: [
    "triangle",
    [
      [0.4, 0.14, 523],
      [0.54, 0.14, 659],
      [0.68, 0.14, 784],
      [0.82, 0.5, 1047],
    ],
    [0, 400, 80, 60, 200],
  ],
} satisfies Record<string, [OscillatorType, Tone[], number[]]>;

/** A browser only lets a page make sounds once it has been touched. */
let speaker: AudioContext | undefined;
for (const event of ["pointerup", "keydown"])
  addEventListener(event, () => hasSound() && void (speaker ??= new AudioContext()).resume(), { capture: true });

/** Whether sounds and buzzes are on. */
export function hasSound() {
  return recallChoice("sound", ["on", "off"]) !== "off" && "AudioContext" in window;
}

/** Turns them on or off. */
export function toggleSound() {
  remember("sound", hasSound() ? "off" : "on");
}

/** Makes a sound, if it may. */
export function sound(name: keyof typeof sounds) {
  if (!speaker || !hasSound()) return;
  const [type, tones, buzz] = sounds[name];
  if ("vibrate" in navigator) navigator.vibrate(buzz);
  for (const [start, length, frequency] of tones) {
    const at = speaker.currentTime + start;
    const [wave, volume] = [new OscillatorNode(speaker, { type, frequency }), new GainNode(speaker)];
    volume.gain.setValueAtTime(type === "square" ? 0.05 : 0.25, at).exponentialRampToValueAtTime(0.001, at + length);
    wave.connect(volume).connect(speaker.destination);
    wave.start(at);
    wave.stop(at + length);
  }
}
