// One of the Lab's threads. It is told the scenario once, then answers each job with its record.

import init, { catchPanics, Runner, SearchRunner } from "#wasm";

interface Start {
  module: WebAssembly.Module;
  base: string;
  /** Its jobs are strategies of a search for exploits, and not runs of a study. */
  searches: boolean;
}

export type Request = Start | { job: string };
export type Reply = { record: string } | { error: string };

const reply = (message: Reply) => postMessage(message);
let runner: Promise<Runner | SearchRunner> | undefined;

Object.assign(globalThis, { custodianPanicked: (error: string) => reply({ error }) });

async function start({ module, base, searches }: Start): Promise<Runner | SearchRunner> {
  await init({ module_or_path: module });
  catchPanics();
  return searches ? new SearchRunner(base) : new Runner(base);
}

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  try {
    if ("base" in data) runner = start(data);
    const ready = await runner;
    if (ready && "job" in data) reply({ record: ready.run(data.job) });
  } catch (error) {
    reply({ error: error instanceof Error ? error.message : String(error) });
  }
});
