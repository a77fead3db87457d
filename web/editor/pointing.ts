// The pointer on the board: it pans and zooms, handles the picture, or goes to the editor.

import type { EditPointer } from "#types";
import { preventFling } from "../canvas/fling";
import { type Point, wheelZoom } from "../canvas/pointer";
import type { Desk } from "./desk";

/** Returns a way to stop watching. */
export function watchBoard(board: SVGSVGElement, desk: Desk): () => void {
  const { camera, tracing } = desk;
  const stop = new AbortController();
  const options = { signal: stop.signal, passive: false };
  let [panFrom, space]: [Point | null, boolean] = [null, false];

  const place = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = board.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const pointer = (event: MouseEvent): EditPointer => ({
    at: camera.toWorld(place(event)),
    pixel: 1 / camera.scale.peek(),
    extend: event.shiftKey,
    free: event.altKey,
    alone: event.ctrlKey || event.metaKey,
  });
  const press = (event: PointerEvent) => {
    // It takes the focus first, so that a value being typed goes to the piece that it was meant for.
    board.focus();
    board.setPointerCapture(event.pointerId);
    if (event.button !== 0 || space) panFrom = place(event);
    else if (!tracing.press(pointer(event).at)) desk.obey({ press: pointer(event) });
  };
  const move = (event: PointerEvent) => {
    const [x, y] = place(event);
    if (panFrom) camera.pan([x - panFrom[0], y - panFrom[1]]);
    else if (!tracing.point(pointer(event).at)) desk.obey({ point: pointer(event) });
    panFrom &&= [x, y];
  };
  const release = (event: PointerEvent) => {
    if (!panFrom && !tracing.release()) desk.obey({ release: pointer(event) });
    panFrom = null;
  };
  const cancel = () => {
    panFrom = null;
    tracing.release();
    desk.obey("cancel");
  };
  const wheel = (event: WheelEvent) => {
    event.preventDefault();
    camera.zoom(wheelZoom(event), place(event));
  };
  // A key that is let go in another window sends no "keyup" to this one.
  const key = (event: Event) => {
    if (!(event instanceof KeyboardEvent) || event.code === "Space") space = event.type === "keydown";
  };

  board.addEventListener("pointerdown", press, options);
  board.addEventListener("pointermove", move, options);
  board.addEventListener("pointerup", release, options);
  board.addEventListener("pointercancel", cancel, options);
  board.addEventListener("touchmove", preventFling, options);
  board.addEventListener("pointerleave", () => desk.obey("leave"), options);
  board.addEventListener("dblclick", (event) => desk.obey({ double_click: pointer(event) }), options);
  board.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  board.addEventListener("wheel", wheel, options);
  for (const type of ["keydown", "keyup", "blur"]) addEventListener(type, key, options);
  const sizes = new ResizeObserver(() =>
    camera.resize([board.clientWidth, board.clientHeight], board.getBoundingClientRect().top + scrollY),
  );
  sizes.observe(board);
  return () => {
    stop.abort();
    sizes.disconnect();
  };
}
