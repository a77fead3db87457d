// The packed tarball, in an empty project outside the checkout. Run it with `npm test -- package`.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { npm } from "../../scripts/lib/package.js";
import { command } from "../../scripts/lib/packages.js";
import { root } from "../../scripts/lib/paths.js";

const cwd = mkdtempSync(join(tmpdir(), "custodian-package-"));
after(() => rmSync(cwd, { recursive: true, force: true }));

const printed = (program, args) => execFileSync(program, args, { cwd, encoding: "utf8", maxBuffer: 1 << 28 });
const node = (...args) => printed(process.execPath, args);
const cli = (...args) => printed(process.env.CUSTODIAN_CLI, args);
const trace = (...args) =>
  cli("run", ...args, "--json")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const write = (name, text) => writeFileSync(join(cwd, name), text);

write("package.json", '{ "private": true, "type": "module" }');
node(npm(), "install", process.env.CUSTODIAN_TARBALL, "--offline", "--no-audit", "--no-fund");
write("core.js", 'export * from "custodian-core";');
const core = await import(pathToFileURL(join(cwd, "core.js")));
const { CustodianError, check, open, parameters, run } = core;
const installed = join(cwd, "node_modules", "custodian-core");

const ROOM = {
  format: "custodian-level",
  version: 1,
  rooms: [{ id: "hall", polygon: JSON.parse("[[0,0],[30,0],[30,6],[0,6]]") }],
  machines: [{ id: "c1", kind: "custodian", at: [2, 3] }],
  wake_points: [{ id: "cot", at: [29, 1] }],
  player: { at: [22, 3] },
};
const STILL = { format: "custodian-scenario", version: 1, level: ROOM };

test("it holds the API, its types and its licences, and nothing else", () => {
  assert.deepEqual(Object.keys(core), ["CustodianError", "check", "open", "parameters", "run"]);
  const files = `LICENSE-APACHE LICENSE-MIT README.md custodian.wasm errors.d.ts example.js index.d.ts index.js
    package.json third-party-notices.txt types.d.ts`;
  assert.deepEqual(readdirSync(installed).sort(), files.split(/\s+/));
  const notices = readFileSync(join(installed, "third-party-notices.txt"), "utf8");
  assert.match(notices, /^glam \S+: MIT OR Apache-2.0$/m);
  assert.doesNotMatch(notices, /macroquad|preact/);
});

test("the example runs the hospital, with the command line's hash", () => {
  copyFileSync(join(installed, "example.js"), join(cwd, "example.js"));
  const said = node("example.js");
  const { hash } = trace("hospital", "--seed", "7", "--seconds", "60", "--set", "sight.range=12").at(-1);
  assert.ok(said.includes(`the hash ${hash}.`), said);
  assert.match(said, /She cannot relocate:\n {2}\w.*Watch it at http/s);
});

test("a run has the command line's events and frames, and its parameters", () => {
  const { events, frames, passed } = run("hospital", { seconds: 10, bot: "runner", frames: 30 });
  const lines = trace("hospital", "--seconds", "10", "--bot", "runner", "--frames", "30");
  const isFrame = (line) => line.event === "frame";
  assert.deepEqual([events, frames, passed], [lines.filter((it) => !isFrame(it)), lines.filter(isFrame), true]);
  assert.deepEqual(parameters(), JSON.parse(cli("params", "--json")));
});

test("a failed expectation is named", () => {
  const { passed, failures } = run({
    ...STILL,
    seconds: 1,
    expect: [{ that: "she jumps", some: { event: "relocated" } }],
  });
  assert.equal(passed, false);
  assert.match(failures.join(), /she jumps/);
});

test("a stepped run takes controls, actions, tuning and a bot, and its link replays them", () => {
  const game = open(STILL);
  game.tune({ "sight.range": 1 }, "c1");
  game.control({ direction: [-1, 0], gait: "crouch" });
  const early = game.step(30);
  const { at, facing, gait } = game.frame().player;
  assert.ok(at[0] < 21.5 && facing === 180 && gait === "crouch", `${[at, facing, gait]}`);
  game.control({ throws: [12, 1] });
  game.act({ do: "report", who: "c1", at: [9, 3], confidence: 0.5 });
  const later = game.step(60);
  assert.equal(later.filter((it) => it.event === "noise" && it.kind === "thrown").length, 1);
  assert.deepEqual([...early, ...later], game.events());
  const roused = later.find((it) => it.event === "alert");
  assert.equal(game.why(roused.id).at(-1).event, roused.id);
  const { alert, relocation } = game.reasons("c1");
  assert.equal(alert, game.frame().machines[0].alert);
  assert.equal(relocation.find((it) => it.gate === "stalking").passed, false);
  game.tune({ "hearing.sensitivity": 0 });
  game.setBot("explorer");
  game.step(90);

  const again = open(game.link());
  assert.deepEqual([again.tick, again.hash, again.warnings], [180, game.hash, []]);
  assert.equal(run(game.link()).hash, game.hash);
  assert.equal(trace(game.link()).at(-1).hash, game.hash);
});

test("stepping gives the hash of running", () => {
  const game = open("guard-post", { seed: 3 });
  while (game.tick < 150) game.step();
  assert.equal(game.hash, run("guard-post", { seed: 3, seconds: 5 }).hash);
});

test("a file is checked as the command line checks it, with its level beside it", () => {
  write("room.json", JSON.stringify(ROOM));
  write("good.json", JSON.stringify({ ...STILL, level: "room.json" }));
  write("bad.json", JSON.stringify({ ...STILL, level: "room.json", sede: 1, seconds: -1 }, null, 2));
  assert.deepEqual(check(join(cwd, "good.json")), []);
  const found = check(join(cwd, "bad.json"));
  assert.deepEqual([found.length, found[0].line, found[0].severity], [2, 5, "error"]);
  const { stderr } = spawnSync(process.env.CUSTODIAN_CLI, ["check", join(cwd, "bad.json")], { encoding: "utf8" });
  assert.equal(found.map(({ text }) => `${text}\n`).join(""), stderr);
});

test("bad input throws an error that names the cause, and changes nothing", () => {
  const [game, twin, closed] = [open(STILL), open(STILL), open(STILL)];
  closed.close();
  const cases = {
    "did you mean `hospital`": () => run("hospitl"),
    "expected a string or an object": () => run(),
    "no such file": () => run({ ...STILL, level: "gone.json" }),
    "link: error": () => open("https://example.org/#c1.AAAA"),
    "unknown field `sede`": () => run(STILL, { sede: 1 }),
    "`seed` is NaN": () => run(STILL, { seed: Number.NaN }),
    "seconds: error: must be from 0": () => run(STILL, { seconds: -1 }),
    "did you mean `sight.range`": () => game.tune({ "sight.fov": 360, "sight.rnage": 1 }),
    "must be from 0 m to 60 m": () => game.tune({ "sight.range": 99 }),
    "cannot be set for one machine": () => game.tune({ "player.fov": 90 }, "c1"),
    "no machine `c2`": () => game.reasons("c2"),
    "ticks: error": () => game.step(1.5),
    "at most 1800 s": () => game.step(1e6),
    "unknown variant `fly`": () => game.control({ direction: [1, 0], gait: "fly" }),
    "action: error": () => game.act({ do: "door", id: "none", state: "open" }),
    "unknown bot `ghost`": () => game.setBot("ghost"),
    "there is no event 0": () => game.why(0),
    "it has been closed": () => closed.step(),
  };
  for (const [cause, call] of Object.entries(cases)) {
    assert.throws(call, (error) => error instanceof CustodianError && error.message.includes(cause), cause);
  }
  assert.deepEqual([game.step(30), game.link()], [twin.step(30), twin.link()]);
});

/** One line of each shape that the test scenarios give. */
function sampleLines() {
  const [folder, lines] = [join(root, "tests", "scenarios"), new Map()];
  const shape = (line) => JSON.stringify(Object.entries(line).map(([key, it]) => [key, it === null || typeof it]));
  for (const name of readdirSync(folder).filter((it) => it.endsWith(".json"))) {
    const { events, frames, failures } = run(join(folder, name), { frames: 300 });
    assert.deepEqual(failures, [], name);
    for (const line of [...events, ...frames]) lines.set(line.event + shape(line), line);
  }
  return [...lines.values()];
}

test("a consumer type-checks, and so do real lines of every shape", () => {
  const lines = sampleLines();
  assert.ok(new Set(lines.map((line) => line.event)).size > 45);
  const head = 'import type { Frame, TraceEvent } from "custodian-core";';
  write("lines.ts", `${head}\nexport const lines: (TraceEvent | Frame)[] = ${JSON.stringify(lines, null, 1)};`);
  copyFileSync(join(root, "tests", "package", "consumer.ts"), join(cwd, "consumer.ts"));
  const compilerOptions = { strict: true, noEmit: true, module: "nodenext", lib: ["es2022"], types: [] };
  write("tsconfig.json", JSON.stringify({ compilerOptions, files: ["consumer.ts", "lines.ts"] }));
  const { status, stdout } = spawnSync(process.execPath, [command("typescript", "tsc")], { cwd, encoding: "utf8" });
  assert.equal(status, 0, stdout);
});

const GAME = {
  ...ROOM,
  items: [{ id: "card", at: [22.5, 3] }],
  exits: [{ id: "out", at: [28, 3] }],
  objectives: [{ id: "take", text: "Take the card", until: { event: "stole", item: "card" } }],
  stakes: { lives: 1 },
};

test("the torch stays as the controls last left it", () => {
  const game = open({ ...STILL, level: GAME });
  const isOnAfter = (controls) => {
    game.control(controls);
    game.step(4);
    return game.frame().player.torch;
  };
  assert.deepEqual([{ torch: true }, { torch: true }, {}, { torch: false }].map(isOnAfter), [true, true, true, false]);
});

test("the status follows items and objectives to an escape, and lives to a loss", () => {
  const game = open({ ...STILL, level: GAME });
  game.step();
  const take = { id: "take", text: "Take the card", done: false };
  assert.deepEqual(game.status(), { outcome: null, lives: 1, captures: 0, items: [], objectives: [take] });
  game.control({ uses: true, direction: [1, 0] });
  game.step(150);
  const objectives = [{ ...take, done: true }];
  assert.deepEqual(game.status(), { outcome: "escaped", lives: 1, captures: 0, items: ["card"], objectives });

  const { status } = run({ ...STILL, level: { ...GAME, player: { at: [5, 3] } } }, { seconds: 30 });
  assert.deepEqual([status.outcome, status.lives, status.captures], ["lost", 0, 1]);
});
