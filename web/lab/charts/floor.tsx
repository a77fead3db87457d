// The floor plan, with a heat map or the markers on it. Its units are metres.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { DrawnStorey, HeatCell, MarkerUse, PieceList, StudySpot } from "#types";
import { type Bounds, boundsOf, withMargin } from "../../floor-plan/bounds";
import { FittedPlan } from "../../floor-plan/fitted";
import { storeyBelow } from "../../floor-plan/storey-picker";
import { plural } from "../words";
import { RAMP } from "./scales";

type Open = (spot: StudySpot | null) => void;

/** The rest would be taken for results. */
const BUILDING: PieceList[] = ["rooms", "walls", "obstacles", "openings", "connectors"];

/** Of all storeys together, so that each is drawn in the same place. */
function extentOf(storeys: DrawnStorey[]): Bounds {
  const rooms = storeys.flatMap(({ pieces }) => pieces).filter(({ list }) => list === "rooms");
  return boundsOf(rooms.flatMap(({ points }) => points));
}

/** A size that looks the same in a level of any extent. */
export function grain(storeys: DrawnStorey[]): number {
  const { width, height } = extentOf(storeys);
  return Math.max(width, height * 1.5) / 60;
}

/** A report names no storey in a level that has only one. */
export function isOn(storey: DrawnStorey | undefined): (thing: { storey?: string }) => boolean {
  return (thing) => thing.storey === undefined || thing.storey === storey?.id;
}

interface FloorProps {
  storeys: DrawnStorey[];
  /** An index among them. */
  shown: number;
  label: string;
  heat?: ComponentChildren;
  children: ComponentChildren;
}

export function Floor({ storeys, shown, label, heat, children }: FloorProps) {
  const storey = storeys[shown];
  const building = useMemo(() => storey?.pieces.filter(({ list }) => BUILDING.includes(list)) ?? [], [storey]);
  return (
    <FittedPlan
      class="lab-floor"
      role="group"
      label={storeys.length > 1 ? `${label}: ${storey?.label}` : label}
      bounds={withMargin(extentOf(storeys), grain(storeys))}
      pieces={building}
      ghost={storeyBelow(storeys, shown)?.pieces}
      onFloor={heat}
    >
      {children}
    </FittedPlan>
  );
}

export function button(index: number, label: string, onClick: () => void) {
  return { class: "point", role: "button" as const, tabindex: index === 0 ? 0 : -1, "aria-label": label, onClick };
}

interface HeatProps {
  cells: HeatCell[];
  /** The amount of the hottest cell on any storey. */
  most: number;
  side: number;
  words: (amount: number) => string;
  open: Open;
}

/** Shades go by the square root, or the one hottest cell would leave all others dark. */
export function Heat({ cells, most, side, words, open }: HeatProps) {
  const hottest = cells.toSorted((a, b) => b.amount - a.amount);
  const shade = (amount: number) => Math.ceil(Math.sqrt(amount / most) * RAMP.length) - 1;
  return (
    <g>
      {hottest.map(({ at: [x, y], amount, example }, index) => (
        <rect
          key={`${x} ${y}`}
          x={x - side * 0.46}
          y={y - side * 0.46}
          width={side * 0.92}
          height={side * 0.92}
          rx={side * 0.14}
          fill={RAMP[shade(amount)]}
          {...button(index, `${words(amount)} here`, () => open(example))}
        />
      ))}
    </g>
  );
}

interface MarkersProps {
  markers: MarkerUse[];
  /** The visits to the most used marker on any storey, or 1. */
  most: number;
  size: number;
  open: Open;
}

export function Markers({ markers, most, size, open }: MarkersProps) {
  return (
    <g class="markers">
      {markers.map(({ id, name, at: [x, y], visits, share, usage, example }, index) => {
        const r = size * (usage === "never" ? 0.45 : 0.35 + 0.85 * Math.sqrt(visits / most));
        const shapes = {
          never: `M${-r} ${-r}L${r} ${r}M${-r} ${r}L${r} ${-r}`,
          used: `M${-r} 0a${r} ${r} 0 1 0 0-.001z`,
          overused: `M${-r * 1.2} 0L0 ${-r * 1.2}L${r * 1.2} 0L0 ${r * 1.2}z`,
        };
        const label = `${name}: ${plural(visits, "visit")}, ${Math.round(share * 100)}% of all`;
        const press = example ? button(index, label, () => open(example)) : {};
        return (
          <path key={id} d={shapes[usage]} transform={`translate(${x} ${y})`} data-usage={usage} {...press}>
            <title>{name}</title>
          </path>
        );
      })}
    </g>
  );
}
