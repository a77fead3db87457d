// Where the page's other files are: beside it on a server, or packed into the single file.

declare global {
  /** The single file's loader leaves an address here for each file that it unpacked. */
  var packedFiles: Record<string, string> | undefined;
}

export const isSingleFile = globalThis.packedFiles !== undefined;

export function addressOf(name: string): string {
  return globalThis.packedFiles?.[name] ?? new URL(name, location.href).href;
}

/** The page that share links point at. Unless the build was told, it is this one. */
export function shareBase(): string {
  const setting = document.querySelector<HTMLMetaElement>("meta[name=share-base]")?.content;
  // A path on this disk is of no use to a colleague, so the single file falls back on where `npm start` serves.
  return setting || (location.protocol === "file:" ? "http://127.0.0.1:8642/" : location.href.replace(/#.*/, ""));
}

export async function fetchFile(name: string): Promise<Response> {
  const response = await fetch(addressOf(name));
  if (!response.ok) throw new Error(`${name} did not arrive: the server answered ${response.status}`);
  return response;
}
