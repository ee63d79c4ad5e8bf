import { preference } from "./preferences.js";

/** Each cue is some pitches in hertz, played one after another, and a pattern of buzzes in milliseconds. */
const CUES = {
  move: { pitches: [330], buzz: [12] },
  capture: { pitches: [220, 150], buzz: [35] },
  check: { pitches: [740, 740], buzz: [30, 50, 30] },
  army: { pitches: [392, 494, 587], buzz: [20, 40, 60] },
  lowTime: { pitches: [988, 784, 988], buzz: [120] },
  end: { pitches: [523, 659, 784, 1047], buzz: [60, 60, 160] },
};
const NOTE_SECONDS = 0.09;

/** A browser lets a page make sound only once it has been touched. @type {AudioContext | undefined} */
let audio;
for (const kind of ["pointerup", "keydown"])
  addEventListener(kind, () => void (audio ??= new AudioContext()).resume());

/** @param {keyof typeof CUES} name */
export function cue(name) {
  if (!audio) return;
  if (preference("buzz") === "on" && "vibrate" in navigator) navigator.vibrate(CUES[name].buzz);
  if (preference("sound") !== "on") return;
  for (const [index, frequency] of CUES[name].pitches.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_SECONDS);
  }
}
