// A folder in which to run what one page shows, so that its commands can use each other's files.

import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../../scripts/lib/paths.js";

/** The project's folders that examples name. */
const COPIED = ["crate/import/tests/blender", "levels", "tests/balance", "tests/levels", "tests/scenarios"];

export class Desk {
  folder = mkdtempSync(join(tmpdir(), "custodian-docs-"));

  constructor() {
    for (const path of COPIED) cpSync(join(root, path), join(this.folder, path), { recursive: true });
    // These stand for the reader's own files.
    cpSync(join(root, "tests/docs/files"), this.folder, { recursive: true });
  }

  write(name, text) {
    writeFileSync(join(this.folder, name), text);
  }

  run(program, args, env = {}) {
    const options = { cwd: this.folder, env: { ...process.env, ...env }, maxBuffer: 1 << 28 };
    return new Promise((resolve) => {
      execFile(program, args, options, (error, out, errors) => {
        resolve({ status: error ? (error.code ?? error.signal) : 0, out, errors });
      });
    });
  }

  custodian(args, env) {
    return this.run(process.env.CUSTODIAN_CLI, args, env);
  }

  clear() {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
