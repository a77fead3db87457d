// The floor plan, with a heat map or the markers on it. Its units are metres.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Drawn, HeatCell, MarkerUse, PieceList, StudySpot } from "#types";
import { type Bounds, boundsOf, withMargin } from "../../floor-plan/bounds";
import { FittedPlan } from "../../floor-plan/fitted";
import { plural } from "../words";
import { RAMP } from "./scales";

type Open = (spot: StudySpot | null) => void;

/** The rest would be taken for results. */
const BUILDING: PieceList[] = ["rooms", "walls", "obstacles", "openings"];

function extentOf(pieces: Drawn[]): Bounds {
  return boundsOf(pieces.filter(({ list }) => list === "rooms").flatMap(({ points }) => points));
}

/** A size that looks the same in a level of any extent. */
export function grain(pieces: Drawn[]): number {
  const { width, height } = extentOf(pieces);
  return Math.max(width, height * 1.5) / 60;
}

interface FloorProps {
  pieces: Drawn[];
  label: string;
  heat?: ComponentChildren;
  children: ComponentChildren;
}

export function Floor({ pieces, label, heat, children }: FloorProps) {
  const building = useMemo(() => pieces.filter(({ list }) => BUILDING.includes(list)), [pieces]);
  const bounds = withMargin(extentOf(pieces), grain(pieces));
  return (
    <FittedPlan class="lab-floor" role="group" label={label} bounds={bounds} pieces={building} onFloor={heat}>
      {children}
    </FittedPlan>
  );
}

export function button(index: number, label: string, onClick: () => void) {
  return { class: "point", role: "button" as const, tabindex: index === 0 ? 0 : -1, "aria-label": label, onClick };
}

interface HeatProps {
  cells: HeatCell[];
  side: number;
  words: (amount: number) => string;
  open: Open;
}

/** Shades go by the square root, or the one hottest cell would leave all others dark. */
export function Heat({ cells, side, words, open }: HeatProps) {
  const hottest = cells.toSorted((a, b) => b.amount - a.amount);
  const shade = (amount: number) => Math.ceil(Math.sqrt(amount / (hottest[0]?.amount ?? 1)) * RAMP.length) - 1;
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

export function Markers({ markers, size, open }: { markers: MarkerUse[]; size: number; open: Open }) {
  const most = markers[0]?.visits || 1;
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
