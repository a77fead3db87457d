// The tools for a picture of a floor plan under the storey that is shown. The picture itself is part of the document.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { EditStoreyRow, Picture } from "#types";
import type { Point } from "../canvas/pointer";
import type { OpenDocument } from "../state/document";
import type { Traced } from "../state/modes";
import { tell } from "../state/notices";
import { imageOf, keepImage } from "../state/pictures";
import type { Run } from "../state/run";
import type { Box } from "./camera";

const FIRST_WIDTH = 40;
export const WIDTHS = { min: 0.5, max: 2000 };
const HINTS = {
  move: "Drag the picture into place. Escape when done.",
  measure: "Drag along something in the picture whose length you know, such as a door or a scale bar.",
};

export class Tracing {
  readonly picture = computed(() => {
    const shown = this.storey.value;
    const isHere = ({ storey }: Picture) => (storey ? storey === shown?.id : (shown?.is_first ?? true));
    return this.doc.status.value.pictures.find(isHere);
  });
  /** Its pixels, once they have been read. */
  readonly image = signal<Blob | undefined>(undefined);
  readonly doing = signal<keyof typeof HINTS | null>(null);
  /** Drawn along a known length, and waiting to be told it. */
  readonly line = signal<[Point, Point] | null>(null);
  readonly pressed = signal<Point | null>(null);
  readonly hint = computed(() => this.doing.value && HINTS[this.doing.value]);

  /** `onResize` is called when the picture has another size, so that it can be brought into view. */
  constructor(
    private readonly run: Run,
    private readonly doc: OpenDocument,
    private readonly storey: ReadonlySignal<EditStoreyRow | undefined>,
    private readonly onResize: () => void,
  ) {
    const key = computed(() => this.picture.value?.image);
    key.subscribe(async (wanted) => {
      this.stop();
      this.image.value = undefined;
      const image = wanted === undefined ? undefined : await imageOf(wanted);
      if (key.peek() === wanted) this.image.value = image;
    });
  }

  /** Without a width, the designer is asked for its scale. */
  async place({ image, at = [0, 0], width }: Traced): Promise<void> {
    const element = Object.assign(new Image(), { src: URL.createObjectURL(image) });
    try {
      await element.decode();
    } catch {
      return tell({
        tone: "error",
        title: "That picture could not be read",
        detail: "Use a PNG, JPEG, WebP or SVG file.",
      });
    } finally {
      URL.revokeObjectURL(element.src);
    }
    const shape = element.naturalHeight / element.naturalWidth || 1;
    this.set({
      storey: this.storey.peek()?.id,
      image: await keepImage(image),
      at,
      width: width ?? FIRST_WIDTH,
      shape,
      opacity: 0.5,
    });
    this.endStep();
    this.doing.value = width ? null : "measure";
    this.onResize();
  }

  /** Part of a step that goes on until `endStep`. */
  drag(values: Partial<Picture>): void {
    const picture = this.picture.peek();
    if (picture) this.set({ ...picture, ...values });
  }

  endStep(): void {
    this.doc.endStep();
  }

  /** The scale is then known, so there is no more to measure. */
  setWidth(width: number, at = this.picture.peek()?.at): void {
    this.stop();
    this.drag({ width, at });
    this.endStep();
  }

  remove(): void {
    this.run.change((sandbox) => sandbox.removePicture(this.storey.peek()?.id));
  }

  /** Scales it about the start of the line, so that the line is this long. */
  setLength(metres: number): void {
    const [picture, line] = [this.picture.peek(), this.line.peek()];
    if (!picture || !line) return;
    const [[x, y], [left, top]] = [line[0], picture.at];
    const width = Math.min(Math.max((picture.width * metres) / lengthOf(line), WIDTHS.min), WIDTHS.max);
    const factor = width / picture.width;
    this.setWidth(width, [x + (left - x) * factor, y + (top - y) * factor]);
    this.onResize();
  }

  /** Whether it had the pointer. */
  stop(): boolean {
    const wasBusy = this.doing.peek() !== null;
    this.release();
    this.doing.value = null;
    this.line.value = null;
    return wasBusy;
  }

  /** This and the next two return whether the picture took the pointer. */
  press(at: Point): boolean {
    if (this.doing.peek()) this.pressed.value = at;
    return this.doing.peek() !== null;
  }

  point(to: Point): boolean {
    const [from, picture] = [this.pressed.peek(), this.picture.peek()];
    if (from && this.doing.peek() === "measure") this.line.value = lengthOf([from, to]) > 0 ? [from, to] : null;
    else if (from && picture) {
      this.drag({ at: [picture.at[0] + to[0] - from[0], picture.at[1] + to[1] - from[1]] });
      this.pressed.value = to;
    }
    return this.doing.peek() !== null;
  }

  release(): boolean {
    const wasMoving = this.pressed.peek() !== null && this.doing.peek() === "move";
    this.pressed.value = null;
    if (wasMoving) this.endStep();
    return this.doing.peek() !== null;
  }

  /** The box, grown to hold the picture. */
  widen([[left, top], [right, bottom]]: Box): Box {
    const { at: [x, y] = [left, top], width = 0, shape = 0 } = this.picture.peek() ?? {};
    return [
      [Math.min(left, x), Math.min(top, y)],
      [Math.max(right, x + width), Math.max(bottom, y + width * shape)],
    ];
  }

  private set(picture: Picture): void {
    this.run.change((sandbox) => sandbox.setPicture(picture));
  }
}

export function lengthOf([[x0, y0], [x1, y1]]: [Point, Point]): number {
  return Math.hypot(x1 - x0, y1 - y0);
}
