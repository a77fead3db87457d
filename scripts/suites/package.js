// The npm package, packed and installed away from the checkout.

import { packCore } from "../lib/package.js";
import { builtCommand, nodeTests } from "./shared.js";

export async function npmPackage() {
  const env = { CUSTODIAN_CLI: await builtCommand(), CUSTODIAN_TARBALL: await packCore() };
  return nodeTests("tests/package/package.test.js", env);
}
