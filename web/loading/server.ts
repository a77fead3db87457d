// The site's loader. The build writes it into index.html, so that progress shows before any other script arrives.

import { fetchFile } from "../site";
import { offerReload, showFailure, showProgress } from "./splash";
import { startPage } from "./start";

async function load(): Promise<void> {
  showProgress(0);
  const moduleFile = fetchFile("custodian.wasm");
  // A copy is counted, since a browser keeps its compiled code only for a response that came straight from a server.
  const counted = moduleFile.then((response) => countBytes(response.clone()));
  await Promise.all([counted, startPage(moduleFile)]);
}

async function countBytes({ body }: Response): Promise<void> {
  const reader = body?.getReader();
  let received = 0;
  while (reader) {
    const { done, value } = await reader.read();
    if (done) return;
    received += value.length;
    showProgress(received);
  }
}

function explain(error: Error): void {
  showFailure(`Custodian could not be loaded (${error.message}). Check the connection.`);
  offerReload();
}

if (location.protocol === "file:") {
  showFailure("This page needs a server. Open custodian.html, which is beside it, or run npm start.");
} else {
  load().catch(explain);
}
