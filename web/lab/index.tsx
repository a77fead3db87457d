import type { App } from "../state/app";
import type { Workspace } from "../state/modes";
import { loadWorkshop } from "../workshop";
import { Lab } from "./lab";
import { LabView } from "./view";

export async function create(app: App): Promise<Workspace> {
  await loadWorkshop();
  const lab = new Lab(app);
  return { View: () => <LabView lab={lab} />, enter() {}, leave: () => true };
}
