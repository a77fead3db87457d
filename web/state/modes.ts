import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { PageMode } from "#types";
import type { KeyTable } from "../keys/table";
import { attempt, notLoaded } from "./notices";
import type { Run } from "./run";

export type Mode = PageMode;

/** What takes the place of the stage. It keeps its state while another mode is on show. */
export interface Workspace {
  View: ComponentType;
}

export interface EditorWorkspace extends Workspace {
  keys: KeyTable[];
  /** The text of a new level. */
  blank(): string;
  trace(picture: Traced): Promise<void>;
}

/** A picture to draw over. Its top left corner and its width are in metres, where they are known. */
export interface Traced {
  image: Blob;
  at?: [number, number];
  width?: number;
}

interface Workspaces {
  edit: EditorWorkspace;
  lab: Workspace;
}

type Loaders = { [M in keyof Workspaces]: () => Promise<Workspaces[M]> };

/** Play, Edit and Lab. The last two are fetched when first asked for. */
export class Modes {
  readonly current = signal<Mode>("play");
  /** The mode that is being fetched. */
  readonly awaited = signal<Mode | null>(null);
  private readonly loaded: Partial<Workspaces> & { play?: undefined } = {};

  constructor(
    private readonly run: Run,
    private readonly loaders: Loaders,
  ) {}

  workspace(): Workspace | undefined {
    return this.loaded[this.current.value];
  }

  /** While it is on show. */
  editor(): EditorWorkspace | undefined {
    return this.current.value === "edit" ? this.loaded.edit : undefined;
  }

  /** Going to Play takes effect before this returns. */
  async go(mode: Mode): Promise<void> {
    if (this.awaited.peek() || (mode !== "play" && !(await this.load(mode)))) return;
    const from = this.current.peek();
    if (mode === from) return;
    attempt("This level cannot be played", () => {
      this.run.change((sandbox) => sandbox.setMode(mode));
      // What has just been built is there to be seen running.
      this.run.paused.value = mode !== "play" || from !== "edit";
      this.current.value = mode;
    });
  }

  async load<M extends keyof Workspaces>(mode: M): Promise<Workspaces[M] | undefined> {
    this.awaited.value = mode;
    try {
      const loaded: Partial<Workspaces> = this.loaded;
      loaded[mode] ??= await this.loaders[mode]();
      return loaded[mode];
    } catch (error) {
      notLoaded(error);
      return undefined;
    } finally {
      this.awaited.value = null;
    }
  }
}
