// The levels and scenarios that are measured. All are made from the first hospital, whose every room is open to
// every walker.

import { readFileSync } from "node:fs";

export const hospital = JSON.parse(readFileSync(new URL("../levels/earlier/hospital@1.json", import.meta.url), "utf8"));

const corners = hospital.rooms.flatMap((room) => room.polygon);
/** The hospital's width and height. */
export const WING = [0, 1].map((axis) => Math.max(...corners.map((corner) => corner[axis])));
const [WIDTH, HEIGHT] = WING;
const WINGS_IN_A_ROW = 5;
/** Fields that hold a place, and those that name something in the same wing. */
const PLACES = ["at", "from", "to"];
const PATHS = ["polygon", "points"];
const NAMES = ["id", "zone", "route"];

export function scenario(level, more = {}) {
  return JSON.stringify({ format: "custodian-scenario", version: 1, level, seconds: 300, ...more });
}

/**
 * So many hospitals as one building, each with its own machines. A door joins each wing's north corridor to the next,
 * and the front doors of one row open on to the row below.
 */
export function campus(wings) {
  const level = { ...hospital };
  const each = (make) => Array.from({ length: wings }, (_, wing) => make(wing)).flat();
  for (const [list, things] of Object.entries(hospital).filter(([, value]) => Array.isArray(value))) {
    level[list] = each((wing) => things.map((thing) => inWing(thing, wing)));
  }
  const link = { id: "link", from: [0, 9.6], to: [0, 11.4], kind: "door", state: "open" };
  const inner = each((wing) => (wing + WINGS_IN_A_ROW < wings ? [`front-door-${wing}`] : []));
  const inTheWay = each((wing) => (wing >= WINGS_IN_A_ROW ? [`day-room-seats-1-${wing}`] : []));
  level.obstacles = level.obstacles.filter((obstacle) => !inTheWay.includes(obstacle.id));
  level.openings = [
    ...level.openings.map((opening) => (inner.includes(opening.id) ? open(opening) : opening)),
    ...each((wing) => (wing % WINGS_IN_A_ROW > 0 ? [inWing(link, wing)] : [])),
  ];
  return level;
}

/** One room the size of the hospital, with a pillar every ten metres. */
export function hall() {
  const box = ([x, y], [width, height]) => [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
  const along = (size) => Array.from({ length: size / 10 }, (_, index) => 4.5 + 10 * index);
  const pillars = along(WIDTH).flatMap((x) => along(HEIGHT).map((y) => box([x, y], [1, 1])));
  const obstacles = pillars.map((polygon, index) => ({ id: `pillar-${index}`, polygon }));
  const { format, version } = hospital;
  return { format, version, rooms: [{ id: "hall", polygon: box([0, 0], WING) }], obstacles, player: { at: [1, 1] } };
}

export function offset(wing) {
  return [(wing % WINGS_IN_A_ROW) * WIDTH, Math.floor(wing / WINGS_IN_A_ROW) * HEIGHT];
}

function inWing(thing, wing) {
  const move = (point) => point.map((value, axis) => value + offset(wing)[axis]);
  const rename = (name) => `${name}-${wing}`;
  const moved = { ...thing, ...(hospital.machines.includes(thing) && { maniple: rename("maniple") }) };
  for (const key of Object.keys(thing)) {
    if (PLACES.includes(key)) moved[key] = move(thing[key]);
    if (PATHS.includes(key)) moved[key] = thing[key].map(move);
    if (NAMES.includes(key)) moved[key] = rename(thing[key]);
    if (key === "stations") moved[key] = thing[key].map(rename);
  }
  return moved;
}

/** Numbers from 0 to 1, the same on every run. */
export function dice(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Detour has no doors, so for a comparison they all stand open. */
export function opened(level) {
  return { ...level, openings: level.openings.map(open) };
}

function open(opening) {
  return opening.kind === "door" ? { ...opening, state: "open" } : opening;
}

/** The level with these walkers in place of its machines. Each goes round its stops and never rests. */
export function crowded(level, walkers) {
  const routes = walkers.map(({ stops }, i) => ({ id: `route-${i}`, points: stops }));
  const machines = walkers.map(({ at }, i) => ({ id: `walker-${i}`, kind: "bob", at, route: `route-${i}` }));
  const tuning = { "patrol.pause": 0, "investigate.allowed": false, "engage.allowed": false };
  return scenario({ ...level, routes, machines }, { tuning });
}
