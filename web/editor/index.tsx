import type { App } from "../state/app";
import type { Workspace } from "../state/modes";
import { loadWorkshop } from "../workshop";

export async function create(_app: App): Promise<Workspace> {
  await loadWorkshop();
  return { View: () => <main class="workspace" />, enter() {}, leave: () => true };
}
