// The last step of both loaders.

import { addressOf } from "../site";

/** Starts the page once its script and the module have both arrived. */
export async function startPage(moduleFile: Promise<Response>): Promise<void> {
  // A computed address keeps the page out of the loader's bundle.
  const script: Promise<typeof import("../main")> = import(addressOf("page.js"));
  const [page, module] = await Promise.all([script, moduleFile.then(compile)]);
  page.start(module);
}

async function compile(response: Response): Promise<WebAssembly.Module> {
  // Browsers compile a module as it arrives only if the server knows its type.
  const isKnown = response.headers.get("Content-Type") === "application/wasm";
  return isKnown ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}
