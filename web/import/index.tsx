import { loadWorkshop } from "../workshop";

export interface Imported {
  name: string;
  /** The level's JSON text. */
  level: string;
  /** A picture that came inside the map, with its top left corner and its width in metres. */
  picture?: { image: Blob; at: [number, number]; width: number };
}

/** Asks how to read a map and its companion files. Null if the user cancels. */
export async function importMap(_files: File[]): Promise<Imported | null> {
  await loadWorkshop();
  return null;
}
