// The page's wasm module. It is compiled once, for the page and all its workers.

import init, { catchPanics, type InitOutput } from "#wasm";

let compiled: WebAssembly.Module | undefined;

/** Await it before calling anything from `#wasm`. */
export async function startModule(module: WebAssembly.Module): Promise<InitOutput> {
  compiled = module;
  const wasm = await init({ module_or_path: module });
  catchPanics();
  return wasm;
}

/** For workers, which then neither fetch nor compile it. */
export function compiledModule(): WebAssembly.Module {
  if (!compiled) throw new Error("the wasm module has not been started");
  return compiled;
}
