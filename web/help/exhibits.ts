// The gallery's scenarios, each with how the page should be set to show it.

import type { Overlays, Topic } from "#types";
import blackout from "../../levels/gallery/blackout.json";
import capture from "../../levels/gallery/capture.json";
import doorway from "../../levels/gallery/doorway.json";
import glimpse from "../../levels/gallery/glimpse.json";
import eastWing from "../../levels/gallery/level/east-wing.json";
import byNight from "../../levels/gallery/level/east-wing-by-night.json";
import overhead from "../../levels/gallery/overhead.json";
import refused from "../../levels/gallery/refused.json";
import safeRoom from "../../levels/gallery/safe-room.json";
import search from "../../levels/gallery/search.json";
import support from "../../levels/gallery/support.json";

export interface Exhibit {
  scenario: { name: string; note: string; seconds: number; level: string };
  /** The moment that its picture shows, in seconds. */
  pictured: number;
  /** The rest are switched off. */
  overlays: (keyof Overlays)[];
  inspector: "machine" | "world";
  /** Events that the timeline usually leaves out. */
  topic?: Topic;
  speed?: number;
}

export const EXHIBITS: Exhibit[] = [
  { scenario: doorway, pictured: 14.6, overlays: ["cones", "view", "route", "markers"], inspector: "machine" },
  { scenario: refused, pictured: 21, overlays: ["view", "route", "markers"], inspector: "machine", topic: "refusals" },
  {
    scenario: search,
    pictured: 12,
    overlays: ["cones", "sounds", "evidence", "belief", "route"],
    inspector: "machine",
  },
  {
    scenario: support,
    pictured: 17,
    overlays: ["cones", "sounds", "evidence", "route", "formations"],
    inspector: "machine",
  },
  { scenario: capture, pictured: 8, overlays: ["cones", "route", "wake"], inspector: "world", speed: 0.5 },
  { scenario: glimpse, pictured: 12, overlays: ["view", "route", "markers"], inspector: "world" },
  { scenario: blackout, pictured: 14, overlays: ["cones", "evidence", "route"], inspector: "machine" },
  { scenario: safeRoom, pictured: 14, overlays: ["cones", "evidence", "route"], inspector: "machine" },
  { scenario: overhead, pictured: 22.4, overlays: ["cones", "sounds", "evidence", "route"], inspector: "machine" },
];

/** Those that are not shipped, by the paths that the scenarios give. */
const LEVELS: Record<string, object> = {
  "level/east-wing.json": eastWing,
  "level/east-wing-by-night.json": byNight,
};

/** As a file that stands by itself. */
export function textOf({ scenario }: Exhibit): string {
  return JSON.stringify({ ...scenario, level: LEVELS[scenario.level] ?? scenario.level });
}
