// Commands that are not run, as they build, download or take minutes. Each rule checks what it can of one.

import assert from "node:assert/strict";
import { cargoMetadata } from "../../scripts/lib/rust.js";
import { BUILD_FLAGS } from "../../scripts/lib/site.js";
import { SUITES } from "../../scripts/suites/index.js";
import { exists } from "./links.js";
import { readSource, sourceFiles } from "./pages.js";

const scripts = JSON.parse(readSource("package.json")).scripts;
const sourceOf = (folder) => sourceFiles(folder).map(readSource).join("\n");
const has = (text, word, where) => assert.match(text, new RegExp(`\\b${word}\\b`), `${where} has no ${word}`);

const RULES = [
  [/^npm (?:run )?(\S+)(?: -- (.*))?$/, npmScript],
  [/^cargo \+nightly fuzz run -s none (\S+) (.*) -- /, fuzzTarget],
  [/^cargo (?:build|install|run|test|doc) (.*)$/, cargoTargets],
  [/^node scripts\/(?:start|build|test)\.js (--.*)$/, buildFlags],
  [/^(?:node|python) (\S+)/, (script) => assert.ok(exists(script), `there is no ${script}`)],
  [/^\.ci\/run(?: (.*))?$/, (suites) => npmScript("test", suites)],
  [/^mkdir -p (.*)$/, (folders) => folders.split(" ").forEach(startsInProject)],
  [/^pip install (.*)$/, pythonPackages],
];

export function excuse(words, env) {
  for (const name of Object.keys(env)) has(sourceOf("scripts/"), name, "scripts/");
  const line = words.join(" ");
  const [pattern, check] = RULES.find(([pattern]) => pattern.test(line)) ?? [];
  assert.ok(check, `\`${line}\` is not run, and no rule in tests/docs/excuses.js says why`);
  check(...line.match(pattern).slice(1));
}

function npmScript(name, args) {
  assert.ok(Object.hasOwn(scripts, name), `package.json has no script ${name}`);
  const known = name === "test" ? Object.keys(SUITES) : [];
  for (const word of args?.split(" ") ?? []) {
    assert.ok(!word.startsWith("-"), `in PowerShell, npm keeps ${word} from its script; call the script with node`);
    if (name === "bench") has(readSource("bench/main.js") + readSource("bench/core.js"), word, "bench/");
    else assert.ok(known.includes(word), `npm's ${name} takes no ${word}`);
  }
}

function buildFlags(flags) {
  for (const flag of flags.split(" ")) assert.ok(BUILD_FLAGS.includes(flag), `the build takes no ${flag}`);
}

function cargoTargets(args) {
  const crates = cargoMetadata().packages.filter(({ source }) => !source);
  const targets = crates.flatMap((crate) => crate.targets);
  for (const name of args.match(/(?<=^|\s)custodian-[a-z]+/g) ?? []) {
    assert.ok(
      crates.some((crate) => crate.name === name),
      `there is no crate ${name}`,
    );
  }
  for (const [, kind, name] of args.matchAll(/--(example|test|bin) (\S+)/g)) {
    assert.ok(
      targets.some((it) => it.name === name && it.kind.includes(kind)),
      `there is no ${kind} ${name}`,
    );
  }
}

function fuzzTarget(name, folders) {
  assert.ok(exists(`fuzz/fuzz_targets/${name}.rs`), `there is no fuzz target ${name}`);
  // The first is the corpus, which the reader makes.
  for (const folder of folders.split(" ").slice(1)) assert.ok(exists(folder), `there is no ${folder}`);
}

function startsInProject(path) {
  assert.ok(exists(path.split("/")[0]), `${path} is not in the project`);
}

function pythonPackages(names) {
  const source = sourceFiles().filter((path) => path.endsWith(".py"));
  for (const name of names.split(" ")) has(source.map(readSource).join("\n"), name, "the project's Python");
}
