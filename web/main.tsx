import { render } from "preact";
import { exposeHandle } from "./console";
import { watchForFiles } from "./files/drop";
import { Keyboard } from "./keys/keyboard";
import { startModule } from "./module";
import { showCrash } from "./panels/crash";
import { Page } from "./panels/page";
import { type App, createApp } from "./state/app";
import { currentEntry } from "./state/navigation";
import { messageOf } from "./state/notices";
import { dropUnusedImages, firstPictures } from "./state/pictures";
import "./styles/index.css";

declare global {
  /** The wasm module calls this as it panics. */
  var custodianPanicked: (message: string) => void;
}

let running: App | undefined;
let stopped = false;

function stop(cause: string): void {
  stopped = true;
  running?.rescue.crash();
  showCrash(cause, running?.rescue.work);
}

function runFrames(app: App): void {
  const keyboard = new Keyboard(app);
  let last: number | undefined;
  requestAnimationFrame(function frame(now) {
    if (stopped) return;
    keyboard.send();
    app.run.advance(now - (last ?? now));
    app.probe.work(now - (last ?? now));
    app.plan.draw();
    last = now;
    requestAnimationFrame(frame);
  });
}

async function open(root: HTMLElement, module: WebAssembly.Module): Promise<void> {
  const [wasm, pictures] = await Promise.all([startModule(module), firstPictures()]);
  const entry = currentEntry();
  const app = createApp(entry, pictures);
  const { run, doc, library, modes, navigation, rescue } = app;
  running = app;
  rescue.resume(entry);
  rescue.watch();
  watchForFiles({ run, doc, library, modes });
  root.replaceChildren();
  render(<Page app={app} />, root);
  const canvas = root.querySelector("canvas");
  if (canvas) await app.plan.start(canvas, wasm);
  runFrames(app);
  // A level that cannot be played is already in the editor, and stays there.
  if (entry && entry.mode !== "play") modes.go(entry.mode);
  navigation.start();
  exposeHandle(run, app.plan);
  await dropUnusedImages(new Set(doc.entries.peek().flatMap(({ images }) => images)));
}

/** The loader calls this once the module has arrived. */
export function start(module: WebAssembly.Module): void {
  globalThis.custodianPanicked = stop;
  addEventListener("error", ({ error }) => error && stop(messageOf(error)));
  // Files are opened, and tests are made, in promises.
  addEventListener(
    "unhandledrejection",
    ({ reason }) => reason instanceof WebAssembly.RuntimeError && stop(reason.message),
  );
  open(document.getElementById("page") ?? document.body, module).catch((error) => stop(messageOf(error)));
}
