export function download(name: string, content: string | Blob, type = "application/json"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** Letters and digits alone, so that a level's name cannot be a path. */
export function fileName(title: string, ending = "json"): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["level"];
  return `${words.join("-").slice(-80)}.${ending}`;
}
