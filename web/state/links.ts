// Share links, and the address bar.

import { Sandbox } from "#wasm";
import { dismiss, messageOf, tell } from "./notices";

/** The run that the address asks for. If there is one but it cannot be opened, says why. */
export function sandboxFromAddress(): Sandbox | undefined {
  if (location.hash.length <= 1) return undefined;
  try {
    const sandbox = Sandbox.fromLink(location.hash);
    const [{ warnings }, note] = [sandbox.about(), sandbox.note()];
    dismiss();
    if (note) tell({ tone: "note", title: "A note from the sender", detail: note });
    if (warnings.length > 0)
      tell({ tone: "warning", title: "The link opened, with warnings", detail: warnings.join("\n") });
    return sandbox;
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    tell({ tone: "error", title: "That link could not be opened", detail: messageOf(error) });
    return undefined;
  }
}

export function setAddress(link: string): void {
  history.replaceState(null, "", link);
}

/** With no link, the address is cleared, in case it was the cause of a fault. */
export function reloadWith(link: string | undefined): void {
  setAddress(link ?? location.pathname);
  location.reload();
}

export async function share(link: string): Promise<void> {
  const detail = "It opens this very moment, with the whole run and all that you did in it.";
  setAddress(link);
  try {
    await navigator.clipboard.writeText(link);
    tell({ tone: "good", title: "Link copied", detail });
  } catch {
    tell({ tone: "warning", title: "The browser would not copy the link, so here it is", detail, link });
  }
}
