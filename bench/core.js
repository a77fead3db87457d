// Each comparison with Recast and Detour, and of the core with itself on ten times the floor.

import * as detour from "./detour.js";
import { demand, digits, interleave, row, showTime, sum } from "./measure.js";
import { campus, crowded, dice, hall, hospital, offset, opened, scenario, WING } from "./plans.js";

const TICKS_PER_SECOND = 30;
/** The default `move.walk_speed`, in metres a second. */
const WALK = 1.5;
const QUERIES = 1000;
const STOPS = 8;
const SEEDS = [1, 2, 3, 4, 5, 6];
const RUN_SECONDS = 300;
/** In microseconds a run: 200 in a minute on two cores. */
const AIM = 600_000;

/** Each is given the page's wasm module, and returns rows of the table. */
export const PARTS = { routes, baking, crowds, tick, scale };

/** One level, baked by both sides. */
class Floor {
  constructor(core, level) {
    this.level = level;
    this.ours = new core.Ground(scenario(level));
    this.soup = this.ours.soup();
    this.navMesh = detour.bake(this.soup, detour.FINE);
    this.theirs = new detour.Router(this.navMesh);
    this.roll = dice(1);
  }

  /** A random place in that wing, which is on both meshes and which ours joins to the player's. */
  place(wing = 0) {
    for (let tries = 0; ; tries++) {
      demand(tries < 1000, `wing ${wing} is cut off`);
      const place = WING.map((size, axis) => offset(wing)[axis] + size * this.roll());
      const walkable = this.ours.is_walkable(...place) && this.theirs.isWalkable(...place);
      if (walkable && this.ours.route(...place, ...this.level.player.at) > 0) return place;
    }
  }

  /** So many in each wing, placed apart, each with stops in that wing. */
  walkers(count, wings = 1) {
    const walkers = [];
    while (walkers.length < count * wings) {
      const wing = Math.floor(walkers.length / count);
      const at = this.place(wing);
      const apart = (other) => Math.hypot(other.at[0] - at[0], other.at[1] - at[1]) > 3 * this.ours.radius();
      if (![this.level.player, ...walkers].every(apart)) continue;
      walkers.push({ at, stops: Array.from({ length: STOPS }, () => this.place(wing)) });
    }
    return walkers;
  }

  crowd(walkers) {
    return new detour.Walkers(this.navMesh, walkers, { radius: this.ours.radius(), speed: WALK });
  }
}

function routes(core) {
  const floor = new Floor(core, opened(hospital));
  const queries = Array.from({ length: QUERIES }, () => [...floor.place(), ...floor.place()]);
  const lengths = [
    queries.map((it) => floor.ours.route_length(...it)),
    queries.map((it) => floor.theirs.routeLength(...it)),
  ];
  demand(!lengths.flat().includes(undefined), "a route was not found");
  const side = (router) => ({
    work() {
      for (const [fromX, fromY, toX, toY] of queries)
        demand(router.route(fromX, fromY, toX, toY) > 0, "a route failed");
    },
  });
  const times = interleave([floor.ours, floor.theirs].map(side), { rounds: 20, warmUp: 3 });
  const means = lengths.map((all) => sum(all) / QUERIES);
  return [
    timed(
      "A route in the hospital",
      times.map((time) => time / QUERIES),
      1,
    ),
    row("Its mean length", means, (metres) => `${digits(metres)} m`, 1),
  ];
}

function baking(core) {
  const [floor, meshes] = [new Floor(core, opened(hospital)), []];
  const ours = { work: () => demand(floor.ours.bake() > 0, "our mesh is empty") };
  const theirs = { work: () => meshes.push(detour.bake(floor.soup, detour.COARSE)) };
  const times = interleave([ours, theirs], { rounds: 20, warmUp: 3 });
  const [router, start] = [new detour.Router(meshes[0]), floor.level.player.at];
  const stations = floor.level.stations.filter(({ at }) => router.isWalkable(...at));
  const reached = stations.filter(({ at }) => router.routeLength(...start, ...at) !== undefined);
  demand(reached.length > 0 && reached.length === stations.length, "Recast's coarse mesh is not all joined");
  for (const mesh of meshes) mesh.destroy();
  return [timed("Baking the hospital", times, 1)];
}

/** One second a round. It adds up how far the bodies got in each. */
function moving(bodies) {
  return {
    last: bodies.places(),
    metres: 0,
    seconds: -1,
    prepare() {
      bodies.sendOn?.();
      const now = bodies.places();
      const moved = (_, body) => Math.hypot(...[2 * body, 2 * body + 1].map((index) => now[index] - this.last[index]));
      this.metres += sum(Array.from({ length: now.length / 2 }, moved)) / (now.length / 2);
      [this.last, this.seconds] = [now, this.seconds + 1];
    },
    work: () => bodies.step(TICKS_PER_SECOND, 1 / TICKS_PER_SECOND),
    speed() {
      return this.metres / this.seconds;
    },
  };
}

function perTick(sides, rounds, warmUp) {
  return interleave(sides, { rounds, warmUp }).map((time) => time / TICKS_PER_SECOND);
}

function crowds(core) {
  return [
    crowd(core, "50 moving machines in the hospital", opened(hospital), [50], 60),
    crowd(core, "500 in ten hospitals", opened(campus(10)), [50, 10], 20),
    crowd(core, "500 in one hall", hall(), [500], 15),
  ];
}

function crowd(core, name, level, counts, seconds) {
  const floor = new Floor(core, level);
  const walkers = floor.walkers(...counts);
  const [ours, theirs] = [new core.Run(crowded(level, walkers)), floor.crowd(walkers)];
  const sides = [ours, theirs].map(moving);
  const times = perTick(sides, seconds, 3);
  const speeds = sides.map((side) => side.speed());
  demand(Math.min(...speeds) > WALK / 3, `${name} hardly moved: ${speeds.map(digits)} m/s`);
  finish(ours);
  theirs.free();
  return row(`${name}, a tick`, times, (time, side) => `${showTime(time)} at ${speeds[side].toFixed(2)} m/s`, 1);
}

/** The shipped hospital with its bot, against as many agents as it has machines, and one for the player. */
function tick(core) {
  const floor = new Floor(core, opened(hospital));
  const runs = SEEDS.map((seed) => {
    const ours = new core.Run(withBot(hospital, seed));
    const theirs = floor.crowd(floor.walkers(hospital.machines.length + 1));
    const sides = [ours, theirs].map(moving);
    const times = perTick(sides, RUN_SECONDS, 0);
    demand(sides[0].speed() > 0 && sides[1].speed() > WALK / 3, "the hospital stood still");
    finish(ours);
    theirs.free();
    return times;
  });
  const times = [0, 1].map((side) => sum(runs.map((times) => times[side])) / runs.length);
  const run = times[0] * TICKS_PER_SECOND * RUN_SECONDS;
  return [timed("A whole hospital tick", times, 2), timed("A five-minute run, against the aim", [run, AIM], 1)];
}

function scale(core) {
  const walking = [10, 1].map((wings) => {
    const level = opened(campus(wings));
    return [crowded(level, new Floor(core, level).walkers(50, wings))];
  });
  const playing = [10, 1].map((wings) => SEEDS.slice(0, 2).map((seed) => withBot(campus(wings), seed)));
  return [
    ...scaling(core, "Ten times the moving machines and floor", walking, 30),
    ...scaling(core, "Ten times the hospital and its cast", playing, RUN_SECONDS),
  ];
}

/** Memory is the most that a run holds after any second, with its level, mesh and journal. */
function scaling(core, name, scenarios, seconds) {
  const sides = scenarios.map((texts) => {
    const before = core.heap();
    const runs = texts.map((text) => new core.Run(text));
    const side = { runs, held: core.heap() - before, most: 0 };
    side.work = () => {
      const before = core.heap();
      for (const run of runs) run.step(TICKS_PER_SECOND);
      side.held += core.heap() - before;
      side.most = Math.max(side.most, side.held / runs.length);
    };
    return side;
  });
  const times = perTick(sides, seconds, 0).map((time) => time / scenarios[0].length);
  sides.flatMap(({ runs }) => runs).forEach(finish);
  const memory = sides.map(({ most }) => most);
  return [timed(`${name}, a tick`, times, 12), row("Its memory", memory, (bytes) => `${digits(bytes / 1e6)} MB`, 12)];
}

function withBot(level, seed) {
  return scenario(level, { bot: "explorer", seed });
}

function finish(run) {
  demand(run.events() > 0 && run.violations() === 0, "a run was idle, or broke a rule");
  run.free();
}

function timed(name, times, limit) {
  return row(name, times, showTime, limit);
}
