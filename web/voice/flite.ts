// Runs Flite's command line, compiled to WASI, against a folder in memory.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import type { Clip } from "./clip";
import type { Voice } from "./voices";

const OUTPUT = "speech.wav";
const WAV_RATE_AT = 24;
const WAV_SAMPLES_AT = 44;

export async function loadFlite(address: URL): Promise<WebAssembly.Module> {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const unpacked = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  return WebAssembly.compile(await unpacked.arrayBuffer());
}

export async function runFlite(flite: WebAssembly.Module, text: string, voice: Voice): Promise<Clip> {
  const wav = new File([]);
  const folder = new PreopenDirectory(".", new Map([[OUTPUT, wav]]));
  const unheard = new ConsoleStdout(() => {});
  const files = [new OpenFile(new File([])), unheard, unheard, folder];
  const wasi = new WASI(commandLine(text, voice), [], files, { debug: false });
  // A command runs once, so each phrase gets a new instance, and a crash spoils no later one.
  const instance = await WebAssembly.instantiate(flite, { wasi_snapshot_preview1: wasi.wasiImport });
  const status = wasi.start(instance as Parameters<WASI["start"]>[0]);
  if (status !== 0) throw new Error(`Flite ended with status ${status}`);
  return decode(wav.data);
}

function commandLine(text: string, { speaker, pitch: [mean, spread], stretch }: Voice): string[] {
  const features = [`int_f0_target_mean=${mean}`, `int_f0_target_stddev=${spread}`, `duration_stretch=${stretch}`];
  return ["flite", "-voice", speaker, ...features.flatMap((it) => ["--setf", it]), "-t", text, "-o", OUTPUT];
}

function decode(wav: Uint8Array): Clip {
  const pcm = new Int16Array(wav.slice(WAV_SAMPLES_AT).buffer);
  const rate = new DataView(wav.buffer, wav.byteOffset).getUint32(WAV_RATE_AT, true);
  return { samples: new Float32Array(pcm).map((sample) => sample / 32768), rate };
}
