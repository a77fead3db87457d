// One of the Lab's threads. It is told the scenario once, then answers each job with its record.

import init, { catchPanics, Runner } from "#wasm";

export type Request = { module: WebAssembly.Module; base: string } | { job: string };
export type Reply = { record: string } | { error: string };

const reply = (message: Reply) => postMessage(message);
let runner: Promise<Runner> | undefined;

Object.assign(globalThis, { custodianPanicked: (error: string) => reply({ error }) });

async function start(module: WebAssembly.Module, base: string): Promise<Runner> {
  await init({ module_or_path: module });
  catchPanics();
  return new Runner(base);
}

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  try {
    if ("base" in data) runner = start(data.module, data.base);
    const ready = await runner;
    if (ready && "job" in data) reply({ record: ready.run(data.job) });
  } catch (error) {
    reply({ error: error instanceof Error ? error.message : String(error) });
  }
});
