import { rmSync } from "node:fs";
import { join } from "node:path";
import { cache } from "./paths.js";
import { announce, attempt, executable, isFile, which } from "./run.js";

/**
 * The folder that holds `program`, from conda-forge `packages` cached under `name`.
 * Resolves to nothing if they are not there and micromamba cannot install them.
 */
export async function fromConda(name, packages, program) {
  const prefix = join(cache, name);
  const folders = [join(prefix, "bin"), join(prefix, "Library", "bin")];
  const find = () => folders.find((folder) => isFile(join(folder, executable(program))));
  if (find() || !which("micromamba")) return find();
  announce(`Installing ${packages.join(", ")} from conda-forge`);
  const args = ["create", "--yes", "--quiet", "--prefix", prefix, "--override-channels"];
  if (await attempt("micromamba", [...args, "--channel", "conda-forge", ...packages])) return find();
  rmSync(prefix, { recursive: true, force: true });
}
