// An import while its dialog is open: the files, the user's choices and what they lead to.

import { batch, signal } from "@preact/signals";
import type { ImportOptions, MapOutcome, MapReading } from "#types";
import { Importer } from "#wasm-import";
import { messageOf } from "../state/notices";
import type { Merged } from "./again";

export interface Imported {
  name: string;
  /** The level's JSON text. */
  level: string;
  /** A picture that came inside the map, with its top left corner and its width in metres. */
  picture?: { image: Blob; at: [number, number]; width: number };
  /** If it goes into the level that is open. */
  merged?: Merged;
}

const PLAIN: ImportOptions = { walls: [], scale: null, uncropped: false, open_portals: false, storeys: null };

/** No importer reads these, and a dropped folder's art can be large. */
const ART = /\.(png|jpe?g|webp|gif|bmp|ktx2|psd|aseprite|ase)$/i;

export class Draft {
  readonly maps = signal<string[]>([]);
  readonly map = signal("");
  readonly level = signal<string | undefined>(undefined);
  readonly options = signal(PLAIN);
  readonly reading = signal<MapReading | null>(null);
  /** Null while the files are being read. */
  readonly outcome = signal<MapOutcome | null>(null);
  readonly picture = signal<{ image: Blob; url: string } | null>(null);
  #importer: Importer | null = new Importer();
  readonly #sizes = new Map<string, number>();

  async add(all: File[]): Promise<void> {
    const files = all.every((file) => ART.test(file.name)) ? all : all.filter((file) => !ART.test(file.name));
    try {
      for (const file of files) await this.#take(file);
      // With no sound map among them, reading the largest says what is wrong.
      const largest = [...this.#sizes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? "";
      const kept = this.maps.value.includes(this.map.value);
      if (kept) this.#read();
      else this.chooseMap(this.maps.value[0] ?? largest);
    } catch (error) {
      this.#refuse(error);
    }
  }

  chooseMap(name: string): void {
    batch(() => {
      this.map.value = name;
      this.level.value = undefined;
      this.options.value = PLAIN;
      this.#read();
    });
  }

  chooseLevel(name: string): void {
    this.level.value = name;
    this.#read();
  }

  change(options: Partial<ImportOptions>): void {
    this.options.value = { ...this.options.value, ...options };
    try {
      this.outcome.value = this.#importer?.convert(this.options.value) ?? null;
    } catch (error) {
      this.#refuse(error);
    }
  }

  /** The choices that are ticked: the user's, or else those that the importer took. It takes none while it asks. */
  walls(): string[] {
    const { walls } = this.options.value;
    const outcome = this.outcome.value;
    if (walls.length > 0 || outcome?.is === "which_walls") return walls;
    if (outcome?.is === "level") return outcome.walls;
    const obvious = this.reading.value?.choices.filter(({ choice }) => choice.obvious) ?? [];
    return obvious.map(({ choice }) => choice.name);
  }

  tickWalls(name: string, ticked: boolean): void {
    const others = this.walls().filter((other) => other !== name && other !== "none");
    const walls = ticked ? [...others, name] : others;
    this.change({ walls: walls.length > 0 ? walls : ["none"] });
  }

  result(): Imported | null {
    const outcome = this.outcome.value;
    if (outcome?.is !== "level") return null;
    const name: string = JSON.parse(outcome.level).name ?? this.map.value;
    const [image, [at, width]] = [this.picture.value?.image, outcome.frame];
    return { name, level: outcome.level, ...(image && { picture: { image, at, width } }) };
  }

  close(): void {
    this.#showPicture(undefined);
    this.#importer?.free();
    this.#importer = null;
  }

  async #take(file: File): Promise<void> {
    const name = file.webkitRelativePath || file.name;
    const total = [...this.#sizes].reduce((sum, [other, size]) => sum + (other === name ? 0 : size), file.size);
    if (total > Importer.maxBytes()) {
      throw new Error(`with ${name}, the files are larger than ${Importer.maxBytes() / 2 ** 20} MB`);
    }
    const bytes = new Uint8Array(await file.arrayBuffer());
    this.#sizes.set(name, file.size);
    if (this.#importer?.add(name, bytes) && !this.maps.value.includes(name)) {
      // A project's backups lie deeper in its folder, and must not be the first choice.
      this.maps.value = [...this.maps.value, name].sort((a, b) => a.split("/").length - b.split("/").length);
    }
  }

  #read(): void {
    const reading = this.#importer?.read(this.map.value, this.level.value) ?? null;
    const known = (name: string) => name === "none" || reading?.choices.some(({ choice }) => choice.name === name);
    batch(() => {
      this.reading.value = reading;
      this.#showPicture(reading?.has_picture ? this.#importer?.picture() : undefined);
      this.change({ walls: this.options.value.walls.filter(known) });
    });
  }

  #showPicture(bytes: Uint8Array | undefined): void {
    if (this.picture.value) URL.revokeObjectURL(this.picture.value.url);
    const type = bytes && imageType(bytes);
    const image = type ? new Blob([bytes as Uint8Array<ArrayBuffer>], { type }) : null;
    this.picture.value = image && { image, url: URL.createObjectURL(image) };
  }

  #refuse(error: unknown): void {
    this.outcome.value = { is: "refused", cause: messageOf(error) };
  }
}

function imageType(bytes: Uint8Array): string | undefined {
  const types: Record<number, string> = { 137: "image/png", 255: "image/jpeg", 82: "image/webp" };
  return types[bytes[0] ?? 0];
}
