// One of the Lab's threads. It is told the scenario once, then answers each job with its record.

import { Runner } from "#workshop";
import { loadModule } from "../workshop";

export type Request = { base: string } | { job: string };
export type Reply = { record: string } | { error: string };

const reply = (message: Reply) => postMessage(message);
let runner: Promise<Runner> | undefined;

Object.assign(globalThis, { custodianPanicked: (error: string) => reply({ error }) });

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  try {
    if ("base" in data) runner = loadModule().then(() => new Runner(data.base));
    const ready = await runner;
    if (ready && "job" in data) reply({ record: ready.run(data.job) });
  } catch (error) {
    reply({ error: error instanceof Error ? error.message : String(error) });
  }
});
