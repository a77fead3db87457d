// The mouse in first person: its settings, and the turns that it has made since the last frame.

import { effect, signal } from "@preact/signals";
import type { Head as HeadInput } from "#types";
import { recall, remember } from "./storage";

export const SENSITIVITY = { min: 0.2, max: 3, step: 0.1 };
/** At a sensitivity of 1. */
const RADIANS_PER_PIXEL = 0.0022;
/** `STEEPEST` in `lens.rs`. The mouse stops there too, so that it answers at once on the way back. */
const STEEPEST = 0.7;

export class Head {
  readonly sensitivity = signal(Number(recall("sensitivity")) || 1);
  readonly inverted = signal(recall("inverted") === "true");
  /** A person is playing in first person, and the run is not paused. */
  readonly isPlaying = signal(false);
  /** The pointer is locked to the picture. */
  readonly hasMouse = signal(false);
  private turn = 0;
  private pitch = 0;

  constructor() {
    effect(() => {
      remember("sensitivity", String(this.sensitivity.value));
      remember("inverted", String(this.inverted.value));
    });
  }

  /** By so many pixels to the right, and down. */
  move(right: number, down: number): void {
    const rate = RADIANS_PER_PIXEL * this.sensitivity.peek();
    const up = this.inverted.peek() ? down : -down;
    this.turn += right * rate;
    this.pitch = Math.min(STEEPEST, Math.max(-STEEPEST, this.pitch + up * rate));
  }

  /** `spin` is the way that the keys turn it. */
  take(spin: number): HeadInput {
    const input = { turn: this.turn, spin, pitch: this.pitch };
    this.turn = 0;
    return input;
  }
}
