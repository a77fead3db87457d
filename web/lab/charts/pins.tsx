// Exploits on the floor plan: a lettered pin for each, and the lap of any that goes round something.

import type { Exploit } from "#types";
import { button } from "./floor";

/** A pin is drawn at this size and scaled, since browsers misplace type that is a metre high. */
const DRAWN_RADIUS = 10;

export interface Pin {
  exploit: Exploit;
  /** That of its cause. */
  letter: string;
}

interface Props {
  pins: Pin[];
  /** A pin's radius, in metres. */
  radius: number;
  /** The id of the exploit that is pointed at in the list. */
  pointed: number | null;
  open: (exploit: Exploit) => void;
}

export function Pins({ pins, radius, pointed, open }: Props) {
  const laps = pins.map(({ exploit }) => exploit).filter(({ lap }) => lap.length > 0);
  return (
    <g>
      {laps.map(({ id, lap }) => (
        <polygon key={id} class="lab-lap" points={lap.join(" ")} data-pointed={id === pointed} />
      ))}
      {fannedOut(pins, radius).map(({ exploit, letter, x, y }, index) => (
        <g
          key={exploit.id}
          transform={`translate(${x} ${y}) scale(${radius / DRAWN_RADIUS})`}
          data-pointed={exploit.id === pointed}
          {...button(index, `${exploit.strategy}. ${exploit.why.replace(/\.$/, "")}`, () => open(exploit))}
          class="point lab-pin"
        >
          <circle r={DRAWN_RADIUS} />
          <text dy="0.36em">{letter}</text>
        </g>
      ))}
    </g>
  );
}

/** Several strategies may share a place, so each after the first is set a little aside. */
function fannedOut(pins: Pin[], radius: number) {
  const counts = new Map<string, number>();
  return pins.map((pin) => {
    const [x, y] = pin.exploit.at;
    const earlier = counts.get(`${x} ${y}`) ?? 0;
    counts.set(`${x} ${y}`, earlier + 1);
    const aside = earlier === 0 ? 0 : radius * 1.6;
    return { ...pin, x: x + aside * Math.cos(earlier * 1.25), y: y + aside * Math.sin(earlier * 1.25) };
  });
}
