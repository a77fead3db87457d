// Runs the `custodian` commands that a page shows.

import assert from "node:assert/strict";
import { parse } from "shell-quote";
import { excuse } from "./excuses.js";

const PROGRAM = /^(target\/release\/)?custodian$/;
/** Commands that play many seeds, and the sizes to which they are cut. Three seeds give each bot a run. */
const SMALL = { "--seeds": "3", "--seconds": "2" };
const CUT_DOWN = {
  audit: SMALL,
  batch: SMALL,
  compare: SMALL,
  sweep: { ...SMALL, "--seeds": "2" },
  rank: { "--seeds": "2", "--seconds": "1" },
  fit: { "--seeds": "2", "--seconds": "1", "--rounds": "1" },
  exploits: { "--seeds": "1" },
};
/** What a run that was cut down may be blamed for. A broken rule is not among them. */
const TOO_SHORT = /^(failed|not met): .*, but should be /;

/** The variables set for it, its words, and the file that takes its output. */
export function parseCommand(line) {
  const parts = parse(line, (name) => `$${name}`).filter((part) => part.comment === undefined);
  const [to] = parts.at(-2)?.op === ">" ? parts.splice(-2).slice(1) : [];
  const words = parts.map((part) => (part.op === "glob" ? part.pattern : part));
  assert.ok(
    words.every((word) => typeof word === "string"),
    `of the shell's operators, only a last > is understood: ${line}`,
  );
  const settings = words.splice(
    0,
    words.findIndex((word) => !/^[A-Z_]+=/.test(word)),
  );
  return { env: Object.fromEntries(settings.map((setting) => setting.split(/=(.*)/s, 2))), words, to };
}

function cutDown(args) {
  const sizes = CUT_DOWN[args[0]] ?? {};
  const isSize = (word) => Object.hasOwn(sizes, word);
  args.forEach((word, at) => {
    if (isSize(word)) assert.ok(Number(args[at + 1]) > 0, `${word} needs a number`);
  });
  return [...args.filter((word, at) => !isSize(word) && !isSize(args[at - 1])), ...Object.entries(sizes).flat()];
}

/** A command that is shown without its output. */
export async function checkCommand(desk, line) {
  const { env, words, to } = parseCommand(line);
  if (words.length === 0) return;
  if (!PROGRAM.test(words[0])) return excuse(words, env);
  const { status, out, errors } = await desk.custodian(cutDown(words.slice(1)), env);
  const complaints = errors.split("\n").filter((said) => said && !said.includes("warning:"));
  const isExcused =
    status === 1 && words[1] in CUT_DOWN && complaints.length > 0 && complaints.every((said) => TOO_SHORT.test(said));
  // On one seed, a search may well find something.
  const isFind = status === 1 && words[1] === "exploits" && complaints.length === 0;
  assert.ok(status === 0 || isExcused || isFind, `\`${line}\` ended with ${status}:\n${errors}`);
  assert.notEqual(out + errors, "", `\`${line}\` printed nothing`);
  if (to) desk.write(to, out);
}

/** A command after a `$`, run in full. In what it is shown to print, `…` stands for any text, or alone for any lines. */
export async function checkOutput(desk, line, shown) {
  const { env, words, to } = parseCommand(line);
  assert.match(words[0], PROGRAM, `only custodian's output can be compared: ${line}`);
  const { status, out, errors } = await desk.custodian(words.slice(1), env);
  if (to) desk.write(to, out);
  const printed = `${to ? "" : out}${errors}`.replace(/ +$/gm, "").trim();
  const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const lines = shown.trim().split("\n");
  const pattern = lines
    .map((text) => (text.trim() === "…" ? "(?:.*\\n)*" : `${literal(text).replaceAll("…", ".*")}\\n`))
    .join("");
  assert.ok(new RegExp(`^${pattern}$`).test(`${printed}\n`), `\`${line}\` now prints:\n${printed}`);
  assert.ok(status === 0 || errors !== "", `\`${line}\` ended with ${status}`);
}

/** A command that is named in a sentence or a table has placeholders, so it is held against the help. */
export async function checkMention(desk, span) {
  const [, name] = span.match(/^custodian ([a-z-]+)/) ?? [];
  if (!name) return;
  const { status, out } = await desk.custodian([name, "--help"]);
  assert.equal(status, 0, `\`${span}\`: there is no such command`);
  for (const flag of span.match(/--[a-z-]+/g) ?? []) {
    assert.match(out, new RegExp(`${flag}(?![a-z-])`), `\`${span}\`: there is no ${flag}`);
  }
}
