// A floor plan that fills whatever room its style gives it, with no camera.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Bounds } from "./bounds";
import { FloorPlan, type FloorPlanProps } from "./floor-plan";

interface Props extends Omit<FloorPlanProps, "scale"> {
  /** The part of the level to show. */
  bounds: Bounds;
  class: string;
  label: string;
  /** `group` if anything on it can be pressed. */
  role: "img" | "group";
}

export function FittedPlan({ bounds: { x, y, width, height }, class: name, label, role, ...plan }: Props) {
  const svg = useRef<SVGSVGElement>(null);
  const pixels = useSignal({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      if (svg.current) pixels.value = svg.current.getBoundingClientRect();
    });
    if (svg.current) observer.observe(svg.current);
    return () => observer.disconnect();
  }, []);
  const scale = Math.min(pixels.value.width / width, pixels.value.height / height);
  return (
    <svg ref={svg} class={name} viewBox={`${x} ${y} ${width} ${height}`} role={role} aria-label={label}>
      {scale > 0 && <FloorPlan scale={scale} {...plan} />}
    </svg>
  );
}
