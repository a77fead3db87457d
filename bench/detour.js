// The peer: Recast, Detour and DetourCrowd, from the npm package `recast-navigation`.

import {
  Crowd,
  FloatArray,
  init,
  NavMeshQuery,
  Raw,
  statusSucceed,
  UnsignedCharArray,
  UnsignedIntArray,
} from "recast-navigation";
import { generateSoloNavMesh } from "recast-navigation/generators";
import { demand } from "./measure.js";

await init();

/** A wall fills the cell that it lies in, so three cells of erosion keep 0.35 m from it on average, as our mesh does. */
export const FINE = { cs: 0.1, walkableRadius: 3 };
/** Cells of half a body's radius: the coarsest that still leave every door passable, and so the quickest to bake. */
export const COARSE = { cs: 0.175, walkableRadius: 2 };

const MOST_POINTS = 256;
const SEARCH_BOX = [0.5, 1, 0.5];
/** In metres: an agent this near its stop is sent on, so that it never stands waiting for the next round. */
const NEARLY_THERE = 1.5;

/** `soup` holds the corners of triangles. */
export function bake(soup, cells) {
  const indices = Uint32Array.from({ length: soup.length / 3 }, (_, index) => index);
  const config = { ...cells, ch: 0.2, walkableHeight: 10, walkableClimb: 1, maxEdgeLen: Math.round(12 / cells.cs) };
  const { success, error, navMesh } = generateSoloNavMesh(soup, indices, config);
  demand(success, `Recast could not bake the plan: ${error}`);
  return navMesh;
}

/** It calls Detour directly and reuses its buffers. The package's own `computePath` would add much JavaScript. */
export class Router {
  #query;
  #filter;
  #found = { poly: new Raw.UnsignedIntRef(), point: new Raw.Vec3(), over: new Raw.BoolRef() };
  #corridor = new UnsignedIntArray();
  #path = { points: new FloatArray(), flags: new UnsignedCharArray(), polys: new UnsignedIntArray() };
  #count = new Raw.IntRef();

  constructor(navMesh) {
    const query = new NavMeshQuery(navMesh);
    [this.#query, this.#filter] = [query.raw, query.defaultFilter.raw];
    this.#path.points.resize(3 * MOST_POINTS);
    this.#path.flags.resize(MOST_POINTS);
    this.#path.polys.resize(MOST_POINTS);
  }

  isWalkable(x, y) {
    return this.#polyAt([x, 0, y]) !== 0 && this.#found.over.value;
  }

  /** The count of points on the route; 0 if the search failed. */
  route(fromX, fromY, toX, toY) {
    const from = [fromX, 0, fromY];
    const to = [toX, 0, toY];
    const [corridor, { points, flags, polys }] = [this.#corridor.raw, this.#path];
    const [start, goal] = [this.#polyAt(from), this.#polyAt(to)];
    if (!statusSucceed(this.#query.findPath(start, goal, from, to, this.#filter, corridor, MOST_POINTS))) return 0;
    this.#query.findStraightPath(from, to, corridor, points.raw, flags.raw, polys.raw, this.#count, MOST_POINTS, 0);
    return this.#count.value;
  }

  /** Nothing, if no route leads all the way. */
  routeLength(fromX, fromY, toX, toY) {
    const point = (_, index) => [0, 2].map((axis) => this.#path.points.get(3 * index + axis));
    const points = Array.from({ length: this.route(fromX, fromY, toX, toY) }, point);
    const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    if (points.length === 0 || gap(points.at(-1), [toX, toY]) > 0.01) return undefined;
    return points.slice(1).reduce((length, point, index) => length + gap(points[index], point), 0);
  }

  #polyAt(place) {
    const { poly, point, over } = this.#found;
    this.#query.findNearestPoly(place, SEARCH_BOX, this.#filter, poly, point, over);
    return poly.value;
  }
}

/** Agents that go round their stops, with the package's default steering and avoidance. */
export class Walkers {
  #crowd;
  #walkers;

  constructor(navMesh, walkers, { radius, speed }) {
    this.#crowd = new Crowd(navMesh, { maxAgents: walkers.length, maxAgentRadius: radius });
    this.#walkers = walkers.map(({ at, stops }) => {
      const agent = this.#crowd.addAgent(lift(at), { radius, height: 2, maxSpeed: speed });
      agent.requestMoveTarget(lift(stops[0]));
      return { agent, stops, next: 0 };
    });
  }

  sendOn() {
    for (const walker of this.#walkers) {
      const [{ x, z }, stop] = [walker.agent.position(), walker.stops[walker.next]];
      if (Math.hypot(x - stop[0], z - stop[1]) > NEARLY_THERE) continue;
      walker.next = (walker.next + 1) % walker.stops.length;
      walker.agent.requestMoveTarget(lift(walker.stops[walker.next]));
    }
  }

  step(ticks, seconds) {
    for (let tick = 0; tick < ticks; tick++) this.#crowd.update(seconds);
  }

  /** The x and y of each agent in turn. */
  places() {
    return this.#walkers.map(({ agent }) => agent.position()).flatMap(({ x, z }) => [x, z]);
  }

  free() {
    this.#crowd.destroy();
  }
}

function lift([x, y]) {
  return { x, y: 0, z: y };
}
