// The frame round every chart. Its points are buttons: one Tab stop, with the arrow keys between them.

import type { PlotOptions, RenderFunction } from "@observablehq/plot";
import { signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { addressOf } from "../../site";
import { messageOf } from "../../state/notices";

export type Marks = typeof import("./marks");

/** The chart library is large, so it is fetched when the first chart is drawn. */
const library = signal<Marks | null>(null);
const failure = signal<string | null>(null);
let attempts = 0;

async function loadLibrary(): Promise<void> {
  // A browser remembers a module that failed to arrive, unless it is asked for under another address.
  const again = attempts > 0 ? `#${attempts}` : "";
  attempts += 1;
  failure.value = null;
  try {
    library.value = await import(addressOf("charts.js") + again);
  } catch (error) {
    failure.value = messageOf(error);
  }
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export function Figure({ hint, children }: { hint: string; children: ComponentChildren }) {
  const [frame, pointed] = [useRef<HTMLElement>(null), useSignal<string | null>(null)];
  useLayoutEffect(() => {
    const figure = frame.current;
    const point = ({ target }: Event) => {
      pointed.value = (target as Element).closest(".point")?.getAttribute("aria-label") ?? null;
    };
    for (const event of ["pointerover", "pointerleave", "focusin"]) figure?.addEventListener(event, point);
    figure?.addEventListener("keydown", (event) => press(event, [...figure.querySelectorAll<SVGElement>(".point")]));
  }, []);
  return (
    <figure ref={frame}>
      {children}
      <figcaption data-pointed={pointed.value !== null}>
        {pointed.value ? `${pointed.value}. Click to open.` : hint}
      </figcaption>
    </figure>
  );
}

function press(event: KeyboardEvent, points: SVGElement[]): void {
  const [index, step] = [points.indexOf(event.target as SVGElement), STEPS[event.key]];
  if (index < 0) return;
  if (step) points.at((index + step) % points.length)?.focus();
  else if (event.key === "Enter" || event.key === " ") points[index]?.dispatchEvent(new MouseEvent("click"));
  else return;
  event.preventDefault();
}

/** For a mark's `render` option: makes each of its shapes a button. */
export function pressable<T>(data: T[], label: (datum: T) => string, open: (datum: T) => void): RenderFunction {
  return (index, scales, values, dimensions, context, next) => {
    const group = next?.(index, scales, values, dimensions, context) ?? null;
    [...(group?.children ?? [])].forEach((shape, i) => {
      const datum = data[index[i] ?? -1];
      if (datum === undefined) return;
      const attributes = { class: "point", role: "button", tabindex: "-1", "aria-label": label(datum) };
      for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
      shape.addEventListener("click", () => open(datum));
    });
    return group;
  };
}

interface Props {
  label: string;
  hint: string;
  /** Called on every render, and when the width changes. */
  options: (marks: Marks, width: number) => PlotOptions;
}

export function Chart({ label, hint, options }: Props) {
  const [holder, width] = [useRef<HTMLDivElement>(null), useSignal(0)];
  const marks = library.value;
  useLayoutEffect(() => {
    if (attempts === 0) void loadLibrary();
    const observer = new ResizeObserver(() => {
      width.value = holder.current?.clientWidth ?? 0;
    });
    if (holder.current) observer.observe(holder.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const room = holder.current?.clientWidth;
    if (!room || !marks) return;
    const style = { font: "inherit", fontSize: "11px", overflow: "visible" };
    const chart = marks.plot({ width: room, style, ariaLabel: label, ...options(marks, room) });
    // Plot labels each mark's group "line" or "rule", which says nothing, and which ARIA forbids without a role.
    for (const group of chart.querySelectorAll("g[aria-label]:not([role])")) group.removeAttribute("aria-label");
    chart.querySelector(".point")?.setAttribute("tabindex", "0");
    holder.current?.replaceChildren(chart);
  }, [options, marks, width.value]);
  return (
    <Figure hint={hint}>
      <div class="lab-chart" ref={holder} />
      {failure.value !== null && (
        <div class="lab-remark line" data-tone="bad" role="alert">
          <span class="words">The charts could not be loaded: {failure.value}</span>
          <button type="button" class="button" onClick={loadLibrary}>
            Try again
          </button>
        </div>
      )}
    </Figure>
  );
}
