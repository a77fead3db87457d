// The `custodian` command, for the suites that compare a browser's run with a native one.

import { execFileSync } from "node:child_process";

export function cli(...args) {
  return execFileSync(process.env.CUSTODIAN_CLI, args, { encoding: "utf8", maxBuffer: 1 << 28 }).trim();
}

export function nativeHash(...args) {
  return JSON.parse(
    cli("run", ...args, "--json")
      .split("\n")
      .at(-1),
  ).hash;
}
