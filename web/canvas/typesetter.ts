// Sets the canvas's text with the browser's own font engine.

import type { BrowserTypesetter } from "#wasm";

const LINE_HEIGHT = 1.25;
/** How far below the middle of a line its baseline lies, as a share of the font's size. */
const BASELINE = 0.34;

export function createTypesetter(family: string): BrowserTypesetter {
  const canvas = document.createElement("canvas");
  // Reading back from a canvas that lives on the graphics card would stall each frame.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("there is no 2D canvas");
  return {
    set(line, size, bold, maxWidth) {
      const font = `${bold ? 600 : 400} ${size}px ${family}`;
      context.font = font;
      const width = Math.floor(Math.min(context.measureText(line).width + 2, maxWidth));
      const height = Math.ceil(size * LINE_HEIGHT);
      // Resizing clears the canvas, and its settings with it.
      canvas.width = width;
      canvas.height = height;
      context.font = font;
      context.fillStyle = "white";
      context.fillText(line, 1, Math.round(height / 2 + size * BASELINE), width - 1);
      return context.getImageData(0, 0, width, height);
    },
  };
}
