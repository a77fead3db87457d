// The signs that the bar has no room for, with the switches for the overlays that draw them.

import type { Display } from "../state/display";
import { Icon } from "./icon";

export type KeyedOverlay = "formations" | "wake";

type Sign = [words: string, tone: string, path: string];

const RING = "M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13";
const BULB = "M8 1.5a4.2 4.2 0 0 0-2 7.9v4.1h4V9.4a4.2 4.2 0 0 0-2-7.9";
const ZED = "M5.5 5.5h5l-5 5h5";

type Section = [title: string, overlay: KeyedOverlay | null, signs: Sign[]];

const BROKEN_RING = "M1.5 7v2M14.5 7v2M7 1.5h2M7 14.5h2M3 4l1-1M12 13l1-1M12 3l1 1M3 12l1 1";

const STOREYS: Section = [
  "Storeys",
  null,
  [
    ["Someone above", "her", `${BROKEN_RING}M8 4.5l3.2 5.5H4.8z`],
    ["Someone below", "her", `${BROKEN_RING}M8 11.5 4.8 6h6.4z`],
    ["Is, or goes on, above", "chosen", "M8 3.5l4.7 8H3.3z"],
    ["Is, or goes on, below", "chosen", "M8 12.5l-4.7-8h9.4z"],
    ["Stairs", "steel", "M1.5 3.5h13v9h-13zM4.7 3.5v9M8 3.5v9M11.3 3.5v9"],
    ["Ladder", "steel", "M5 1.5v13M11 1.5v13M5 4h6M5 8h6M5 12h6"],
    ["Vent's grille", "steel", "M2 3h12v10H2zM4.5 5.5h7M4.5 8h7M4.5 10.5h7"],
    ["Its duct", "steel", "M1 5.5h3M6.5 5.5h3M12 5.5h3M1 10.5h3M6.5 10.5h3M12 10.5h3"],
    ["About to come out", "her", "M5 5h6v6H5zM5 8h6M3 4 1.5 6 3 8l-1.5 2L3 12M13 4l1.5 2L13 8l1.5 2-1.5 2"],
    ["Walls below", "quiet", "M2 14v-2M2 9V7M2 4V2h2M7 2h2M12 2h2"],
  ],
];

const SECTIONS: Section[] = [
  [
    "Machines",
    null,
    [
      ["Custodian", "her", "M1 8l4-1.5L4 4l4 .5L12 8l-4 3.5-4 .5 1-2.5zM8 3l3-1.5 4 2.5M8 13l3 1.5 4-2.5"],
      ["BOB, calm", "steel", "M4 4.5h8v7H4zM3 2.5h10M3 13.5h10M9 8h.01"],
      ["Pacifier and charges", "spark", "M5 3.5h3.5L11 8l-2.5 4.5H5L4 8zM11 8h2M15 6.5h-2v3h2M1.5 6v.01M1.5 10v.01"],
      ["Suspended", "steel", `${RING}M6.5 5.5v5M9.5 5.5v5`],
      ["Dormant", "steel", "M4.8 4.2a5.2 5.2 0 1 0 6.4 0M8 2v5.5"],
      ["Speaking", "text", "M2 3h12v8H6l-3 3v-3H2zM5 7h.01M8 7h.01M11 7h.01"],
      ["Reach of a blow", "her", `${RING}M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6`],
      ["Player stunned", "spark", "M10 1.5 4.5 8.5h7L6 14.5"],
      ["Player held", "her", `${RING}M6.5 2 8 5.5 9.5 2M6.5 14 8 10.5 9.5 14M2 6.5 5.5 8 2 9.5M14 6.5 10.5 8 14 9.5`],
    ],
  ],
  [
    "Light",
    null,
    [
      ["Switch: point at it", "lamp", "M2.5 2.5h11v11h-11zM9 4.5 6.5 8.3l3-.6L7 11.5"],
      ["What it lights", "lamp", "M1.5 8h.01M4.7 8h.01M8 8h.01M11.3 8h.01M14.5 8h.01"],
      ["Darker than it began", "lamp", `${BULB}M2 13 14 1.5`],
      ["Brighter", "lamp", BULB],
      ["Torch and beam", "lamp", "M1 8l9-5M1 8l9 5M1 8h10M13 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4"],
      ["Evidence of a light", "belief", `${RING}M8 4.5a2.2 2.2 0 0 0-1 4.2v2.5h2V8.7a2.2 2.2 0 0 0-1-4.2`],
      [
        "As she remembers it",
        "belief",
        "M8 4.5a2.2 2.2 0 0 0-1 4.2v2.5h2V8.7a2.2 2.2 0 0 0-1-4.2M1.5 7v2M14.5 7v2M7 1.5h2M7 14.5h2M3 4l1-1M12 13l1-1M12 3l1 1M3 12l1 1",
      ],
    ],
  ],
  [
    "Rooms and doors",
    null,
    [
      ["Closed to machines", "friend", "M8 1.5 13.5 3.5 13 10 8 14.5 3 10 2.5 3.5z"],
      ["Closed to the player", "steel", `${RING}M4.5 8h7`],
      ["Needs a key", "goal", "M4.5 5.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M7 8h7v3M11 8v2.5"],
      ["Locked", "brass", "M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5"],
      ["Carpet: quiet", "steel", "M3 3h.01M8 3h.01M13 3h.01M5.5 8h.01M10.5 8h.01M3 13h.01M8 13h.01M13 13h.01"],
      ["Water: loud", "accent", "M1 5q2-3 4.5 0t4.5 0 5 0M1 11q2-3 4.5 0t4.5 0 5 0"],
      ["Glass: loudest", "text", "m2 5 4-2M10 2l3 4M3 9l2 5M9 11l5-1"],
    ],
  ],
  [
    "Beats and stakes",
    null,
    [
      ["A beat's marker", "text", "M8 1v3M8 12v3M1 8h3M12 8h3M3 3l2 2M11 11l2 2M3 13l2-2M11 5l2-2"],
      [
        "Dropped item",
        "goal",
        "m8 4 1 2.7h3l-2.4 1.8.9 2.9L8 9.7l-2.5 1.7.9-2.9L4 6.7h3zM1.5 7v2M14.5 7v2M7 1.5h2M7 14.5h2M3 4l1-1M12 13l1-1M12 3l1 1M3 12l1 1",
      ],
      ["Player lost", "accent", `${RING}M5.5 5.5l5 5M10.5 5.5l-5 5`],
    ],
  ],
  [
    "Formations and calls",
    "formations",
    [
      ["Empty place", "rank", "M3.5 3h9v10h-9z"],
      ["Barrier that holds", "rank", "M1 5.5h4v5H1zM11 5.5h4v5h-4zM5 8h6"],
      ["Entrance or gap", "text", "M1.5 8h13M4.5 5l-3 3 3 3M11.5 5l3 3-3 3"],
      ["Called to help", "rank", "m2 4.5 3 3.5-3 3.5M6.5 4.5l3 3.5-3 3.5M11 4.5 14 8l-3 3.5"],
      ["Refused or ended", "refused", `${RING}M3.5 12.5l9-9`],
      ["Waiting at a door", "text", "M4.5 2.5h7l-7 11h7z"],
    ],
  ],
  [
    "Wake points",
    "wake",
    [
      ["No capture near", "steel", ZED],
      ["Chosen", "chosen", "M8 .5 15.5 8 8 15.5 .5 8zM6 6h4l-4 4h4"],
      ["Usable", "pass", `${RING}${ZED}`],
      ["Rejected", "refused", "M3.5 7.5h5l-5 5h5M10.5 2l4 4M14.5 2l-4 4"],
    ],
  ],
  [
    "Props",
    null,
    [
      ["Tannoy", "brass", "M2 6.5 9 3v10L2 9.5zM12 4.5a7 7 0 0 1 0 7"],
      ["Vending machine", "brass", "M2 3.5h12v9H2zM5 6.5h.01M8 6.5h.01M11 6.5h.01M5 10h6"],
      ["Lever", "brass", "M3 11h10v3H3zM8 11l3-6M11.5 2a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3"],
    ],
  ],
];

export function MapKey({ display, isStacked }: { display: Display; isStacked: boolean }) {
  return (
    <details class="map-key">
      <summary title="What the other signs mean, and switches for formations and wake points">
        <Icon name="fold" />
        Key
      </summary>
      <div class="card">
        {[...(isStacked ? [STOREYS] : []), ...SECTIONS].map(([title, overlay, signs]) => (
          <section key={title}>
            {overlay ? <Switch display={display} overlay={overlay} title={title} /> : <b>{title}</b>}
            <ul>{signs.map(entry)}</ul>
          </section>
        ))}
      </div>
    </details>
  );
}

function Switch({ display, overlay, title }: { display: Display; overlay: KeyedOverlay; title: string }) {
  return (
    <label>
      <b>{title}</b>
      <input type="checkbox" checked={display.overlays.value[overlay]} onChange={() => display.toggle(overlay)} />
    </label>
  );
}

function entry([words, tone, path]: Sign) {
  return (
    <li key={words} style={{ "--sign": `var(--${tone})` }}>
      <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
        <path d={path} />
      </svg>
      {words}
    </li>
  );
}
