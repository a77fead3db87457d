// Panning, zooming, dragging and pointing on the canvas, by mouse or touch.

import type { Canvas } from "#wasm";
import { preventFling } from "./fling";

export type Point = [x: number, y: number];

/** Of a key or a button. */
export const ZOOM_STEP = 1.4;
/** A press that moves fewer pixels than this is a click. */
const CLICK_SLOP = 4;
const ZOOM_PER_WHEEL_PIXEL = 0.0015;
const WHEEL_LINE_PIXELS = 33;

export interface Drag {
  /** To this point of the world. */
  move(to: Point): void;
  end(): void;
}

interface Listener {
  /** The pointer is over this point of the canvas, or has left. */
  point(at: Point | null): void;
  click(at: Point): void;
  /** What a drag from here does in place of panning, if anything. */
  grab(at: Point): Drag | null;
  /** There is no plan on the canvas now. */
  isHidden(): boolean;
  /** The camera has moved. */
  moved(): void;
}

export function watchPointer(element: HTMLCanvasElement, canvas: Canvas, listener: Listener): void {
  const pressed = new Map<number, Point>();
  let travelled = 0;
  let drag: Drag | null = null;
  const hold = (next: Drag | null) => {
    drag?.end();
    drag = next;
  };

  element.addEventListener("pointerdown", (event) => {
    if (listener.isHidden()) return;
    element.setPointerCapture(event.pointerId);
    travelled = pressed.size > 0 ? CLICK_SLOP : 0;
    hold(pressed.size === 0 && event.button === 0 ? listener.grab(place(event)) : null);
    pressed.set(event.pointerId, place(event));
  });
  element.addEventListener("pointermove", (event) => {
    if (listener.isHidden()) return listener.point(null);
    const [from, to] = [pressed.get(event.pointerId), place(event)];
    listener.point(to);
    if (!from) return;
    pressed.set(event.pointerId, to);
    travelled += distance(from, to);
    if (travelled < CLICK_SLOP) return;
    if (drag) return drag.move(canvas.toWorld(...to));
    const otherFinger = [...pressed.values()].find((at) => at !== to);
    if (otherFinger) canvas.zoom(distance(to, otherFinger) / Math.max(distance(from, otherFinger), 1), ...otherFinger);
    else canvas.pan(to[0] - from[0], to[1] - from[1]);
    listener.moved();
  });
  element.addEventListener("pointerup", (event) => {
    hold(null);
    if (pressed.delete(event.pointerId) && travelled < CLICK_SLOP) listener.click(place(event));
  });
  element.addEventListener("pointercancel", (event) => {
    hold(null);
    pressed.delete(event.pointerId);
  });
  element.addEventListener("touchmove", preventFling, { passive: false });
  element.addEventListener("pointerleave", () => listener.point(null));
  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      if (listener.isHidden()) return;
      canvas.zoom(wheelZoom(event), ...place(event));
      listener.moved();
    },
    { passive: false },
  );
}

/** The factor by which a turn of the wheel zooms. */
export function wheelZoom(event: WheelEvent): number {
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS);
  return Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL);
}

function place(event: MouseEvent): Point {
  return [event.offsetX, event.offsetY];
}

function distance(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}
