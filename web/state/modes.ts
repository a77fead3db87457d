import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { PageMode } from "#types";
import type { KeyTable } from "../keys/table";
import { attempt } from "./notices";
import type { Run } from "./run";

export type Mode = PageMode;

/** What takes the place of the stage. It keeps its state while another mode is on show. */
export interface Workspace {
  View: ComponentType;
}

export interface EditorWorkspace extends Workspace {
  keys: KeyTable[];
  trace(picture: Traced): Promise<void>;
}

/** A picture to draw over. Its top left corner and its width are in metres, where they are known. */
export interface Traced {
  image: Blob;
  at?: [number, number];
  width?: number;
}

interface Makers {
  edit: () => EditorWorkspace;
  lab: () => Workspace;
}

/** Play, Edit and Lab. The workspaces of the last two are made when first asked for. */
export class Modes {
  readonly current = signal<Mode>("play");
  private readonly made: { play?: undefined; edit?: EditorWorkspace; lab?: Workspace } = {};

  constructor(
    private readonly run: Run,
    private readonly make: Makers,
  ) {}

  workspace(): Workspace | undefined {
    return this.made[this.current.value];
  }

  /** While it is on show. */
  editor(): EditorWorkspace | undefined {
    return this.current.value === "edit" ? this.made.edit : undefined;
  }

  go(mode: Mode): void {
    const from = this.current.peek();
    if (mode === from) return;
    attempt("This level cannot be played", () => {
      if (mode === "edit") this.made.edit ??= this.make.edit();
      if (mode === "lab") this.made.lab ??= this.make.lab();
      this.run.change((sandbox) => sandbox.setMode(mode));
      // What has just been built is there to be seen running.
      this.run.paused.value = mode !== "play" || from !== "edit";
      this.current.value = mode;
    });
  }
}
