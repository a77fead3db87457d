import { effect } from "@preact/signals";
import { render } from "preact";
import init, { catchPanics } from "#wasm";
import { exposeHandle } from "./console";
import { watchForFiles } from "./files/drop";
import { Keyboard } from "./keyboard";
import { showCrash } from "./panels/crash";
import { Page } from "./panels/page";
import { App } from "./state/app";
import type { Library } from "./state/library";
import { messageOf } from "./state/notices";
import "./styles/index.css";

declare global {
  /** The wasm module calls this as it panics. */
  var custodianPanicked: (message: string) => void;
}

/** Kept up to date, because after a panic the module can no longer be asked for it. */
let rescueLink: string | undefined;
let library: Library | undefined;
let stopped = false;

function stop(cause: string): void {
  stopped = true;
  const id = library?.claim.peek()?.id;
  showCrash(cause, rescueLink, id === undefined ? undefined : library?.read(id));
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

async function start(root: HTMLElement): Promise<void> {
  const wasm = await init({ module_or_path: "custodian.wasm" });
  catchPanics();
  const app = new App();
  library = app.library;
  effect(() => {
    // Making a link would be a third of the work of each step of a drag.
    if (app.tuning.dragging.value) return;
    app.run.about.value;
    app.run.driver.value;
    app.tuning.state.value;
    app.lines.file.value;
    rescueLink = app.run.sandbox.linkToStart(location.href);
  });
  addEventListener("hashchange", () => app.work.openAddress());
  watchForFiles(app);
  root.replaceChildren();
  render(<Page app={app} />, root);
  const canvas = root.querySelector("canvas");
  if (canvas) await app.plan.start(canvas, wasm);
  runFrames(app);
  if (history.state?.editing) await app.modes.go("edit");
  exposeHandle(app);
}

globalThis.custodianPanicked = stop;
addEventListener("error", ({ error }) => error && stop(messageOf(error)));
start(document.getElementById("page") ?? document.body).catch((error) => stop(messageOf(error)));
