import type { App } from "../state/app";
import type { Workspace } from "../state/modes";
import { loadWorkshop } from "../workshop";
import { Lab } from "./lab";
import { LabView } from "./view";

export async function create(app: App): Promise<Workspace> {
  await Promise.all([loadWorkshop(), loadStyles()]);
  const lab = new Lab(app);
  return { View: () => <LabView lab={lab} />, enter() {}, leave: () => true };
}

function loadStyles(): Promise<unknown> {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error("the Lab's styles did not arrive"));
    const href = new URL("lab.css", import.meta.url).href;
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });
}
