// The single file's loader. It counts the packed parts as the browser reads them, then gives each file an address.

import { showFailure, showProgress } from "./splash";
import { startPage } from "./start";

const packedParts = () => [...document.querySelectorAll<HTMLScriptElement>("script[data-file]")];

function countParts(): void {
  showProgress(packedParts().reduce((sum, part) => sum + part.text.length, 0));
}

async function unpack(name: string): Promise<[string, string]> {
  const parts = packedParts().filter((part) => part.dataset.file === name);
  const packed = await fetch(`data:application/gzip;base64,${parts.map((part) => part.text).join("")}`);
  const bytes = await new Response(packed.body?.pipeThrough(new DecompressionStream("gzip"))).blob();
  return [name, URL.createObjectURL(new Blob([bytes], { type: parts[0]?.dataset.type }))];
}

/** The notices are not packed, so that they can be read in a text editor too. */
function readable({ dataset, content }: HTMLTemplateElement): [string, string] {
  const text = new Blob([content.textContent ?? ""], { type: "text/plain; charset=utf-8" });
  return [dataset.file ?? "", URL.createObjectURL(text)];
}

async function load(): Promise<void> {
  if (!document.getElementById("end-of-file")) throw new Error("it is cut off");
  const names = new Set(packedParts().map((part) => part.dataset.file ?? ""));
  const unpacked = await Promise.all([...names].map(unpack));
  const texts = [...document.querySelectorAll<HTMLTemplateElement>("template[data-file]")];
  const files = Object.fromEntries([...unpacked, ...texts.map(readable)]);
  globalThis.packedFiles = files;
  await startPage(fetch(files["custodian.wasm"] ?? ""));
}

function explain(error: Error): void {
  showFailure(`This file could not be unpacked (${error.message}). Get a new copy, or try a newer browser.`);
}

const arrivals = new MutationObserver(countParts);
arrivals.observe(document.body, { childList: true });
countParts();
addEventListener("DOMContentLoaded", () => {
  arrivals.disconnect();
  countParts();
  load().catch(explain);
});
