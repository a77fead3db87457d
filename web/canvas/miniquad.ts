// Joins macroquad to the module that wasm-bindgen loaded, through miniquad's own script.

import type { InitOutput } from "#wasm";
import { addressOf } from "../site";

/** What the script keeps in globals. */
declare global {
  var importObject: { env: Record<string, unknown> };
  var wasm_exports: InitOutput;
  var wasm_memory: WebAssembly.Memory;
  function resize(canvas: HTMLCanvasElement, then: (width: number, height: number) => void): void;
}

/** miniquad cannot draw without these. The build turns its alerts about any others into lines in the console. */
const EXTENSIONS = ["OES_vertex_array_object", "ANGLE_instanced_arrays"];

/** Asking first settles the options. Left to miniquad, translucent shapes would show the page behind. */
export function hasWebGl(canvas: HTMLCanvasElement): boolean {
  const context = canvas.getContext("webgl", { alpha: false, antialias: true, depth: true });
  return context !== null && EXTENSIONS.every((name) => context.getExtension(name) !== null);
}

/** The script looks for `#glcanvas` as it loads, so the canvas must be in the page by now. */
export async function loadMiniquad(wasm: InitOutput): Promise<void> {
  const script = Object.assign(document.createElement("script"), { src: addressOf("gl.js") });
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(new Error("gl.js did not load"));
    document.head.append(script);
  });
  globalThis.wasm_exports = wasm;
  globalThis.wasm_memory = wasm.memory;
  // The page owns input and the frame loop. miniquad's listeners would block paste, trap Tab and hold keys down.
  importObject.env.run_animation_loop = () => {};
  // macroquad lets go of the pointer on every frame, unless it was the one to take it.
  importObject.env.sapp_set_cursor_grab = () => {};
}

/** Checking the size on every frame also catches a layout change, or a move to another screen. */
export function fitToLayout(canvas: HTMLCanvasElement): void {
  const isStale = (pixels: number, css: number) => pixels !== Math.floor(css * devicePixelRatio);
  if (isStale(canvas.width, canvas.clientWidth) || isStale(canvas.height, canvas.clientHeight)) {
    resize(canvas, wasm_exports.resize);
  }
}

export function paint(): void {
  wasm_exports.frame();
}
