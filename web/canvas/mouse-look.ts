// Looking about in first person: with the pointer locked, or by dragging where it cannot be, as on a phone.

import { effect } from "@preact/signals";
import type { Head } from "../state/head";

/** `letGo` is called when the person takes the pointer back, with Escape or by leaving the window. */
export function watchMouseLook(element: HTMLCanvasElement, head: Head, letGo: () => void): void {
  const { isPlaying } = head;
  const isLocked = () => document.pointerLockElement === element;
  // A browser refuses for a while after Escape, and without a recent key or click. A click then tries again.
  const lock = () => Promise.resolve(element.requestPointerLock?.()).catch(() => {});
  let dragged: PointerEvent | null = null;

  effect(() => {
    if (isPlaying.value) lock();
    else if (isLocked()) document.exitPointerLock();
  });
  document.addEventListener("pointerlockchange", () => {
    const wasLocked = head.hasMouse.peek();
    head.hasMouse.value = isLocked();
    if (isLocked() && !isPlaying.peek()) document.exitPointerLock();
    else if (wasLocked && !isLocked() && isPlaying.peek()) letGo();
  });
  element.addEventListener("pointerdown", (event) => {
    dragged = event;
    if (isPlaying.peek() && event.pointerType === "mouse" && !isLocked()) lock();
  });
  element.addEventListener("pointermove", (event) => {
    const from = event.buttons > 0 && dragged?.pointerId === event.pointerId ? dragged : null;
    dragged = from && event;
    if (!isPlaying.peek()) return;
    if (isLocked()) head.move(event.movementX, event.movementY);
    else if (from) head.move(event.clientX - from.clientX, event.clientY - from.clientY);
  });
}
