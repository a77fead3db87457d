import { batch, signal } from "@preact/signals";
import type { Point } from "../canvas/pointer";

export type Box = [least: Point, most: Point];

const SCALES = { least: 0.3, most: 400 };
/** A small level is fitted with room round it to draw in. */
const MOST_FITTED = 22;
/** In pixels. On a taller board it is fitted larger. */
const USUAL_HEIGHT = 1000;
const MARGIN = 40;
/** Both sides together. It leaves room for the words at stairs against an outside wall. */
const SIDE_MARGINS = 80;

/** What part of the level is on the board. Screen positions are CSS pixels from its top left. */
export class Camera {
  readonly centre = signal<Point>([0, 0]);
  /** Pixels to the metre. */
  readonly scale = signal(20);
  readonly size = signal<Point>([0, 0]);
  /** Kept until the designer moves, so that the fit follows the board's size. */
  private fitted: Box | null = null;
  private top = 0;

  toWorld([x, y]: Point): Point {
    const [[cx, cy], scale, [width, height]] = [this.centre.value, this.scale.value, this.size.value];
    return [cx + (x - width / 2) / scale, cy + (y - height / 2) / scale];
  }

  toScreen([x, y]: Point): Point {
    const [[cx, cy], scale, [width, height]] = [this.centre.value, this.scale.value, this.size.value];
    return [(x - cx) * scale + width / 2, (y - cy) * scale + height / 2];
  }

  /**
   * Once there is a size, the level stays put on the page, so that it never slides under the pointer.
   * `top` is the board's, which changes when a row above it comes or goes.
   */
  resize(size: Point, top: number): void {
    const [width, height] = this.size.peek();
    const risen = this.top - top;
    this.top = top;
    this.size.value = size;
    if (this.fitted) this.fit(this.fitted);
    else this.pan([(width - size[0]) / 2, (height - size[1]) / 2 + risen]);
  }

  fit(box: Box): void {
    const [[[left, top], [right, bottom]], [width, height]] = [box, this.size.peek()];
    const most = MOST_FITTED * Math.max(height / USUAL_HEIGHT, 1);
    const scale = Math.min((width - SIDE_MARGINS) / (right - left), (height - MARGIN) / (bottom - top), most);
    this.fitted = width > 0 ? null : box;
    batch(() => {
      this.centre.value = [(left + right) / 2, (top + bottom) / 2];
      if (width > 0) this.scale.value = Math.max(scale, SCALES.least);
    });
  }

  pan([x, y]: Point): void {
    const [[cx, cy], scale] = [this.centre.peek(), this.scale.peek()];
    this.centre.value = [cx - x / scale, cy - y / scale];
  }

  /** The point under `anchor` stays there. */
  zoom(factor: number, anchor: Point = this.toScreen(this.centre.peek())): void {
    const held = this.toWorld(anchor);
    batch(() => {
      this.scale.value = Math.min(Math.max(this.scale.peek() * factor, SCALES.least), SCALES.most);
      const [x, y] = this.toScreen(held);
      this.pan([anchor[0] - x, anchor[1] - y]);
    });
  }

  /** Moves only if the point is out of sight, or too small to make out. */
  reveal(at: Point): void {
    const [[x, y], [width, height]] = [this.toScreen(at), this.size.peek()];
    const tooSmall = this.scale.peek() < 8;
    if (tooSmall) this.scale.value = MOST_FITTED;
    if (tooSmall || Math.min(x, y, width - x, height - y) < MARGIN) this.centre.value = at;
  }
}
