// "Save as test": downloads the run so far as a scenario.

import { asTest } from "#wasm";
import { clock } from "../panels/clock";
import type { OpenDocument } from "../state/document";
import { download, fileName } from "../state/download";
import { refusalOf, tell } from "../state/notices";
import type { Run } from "../state/run";
import type { Sharing } from "../state/sharing";

export async function saveAsTest(run: Run, doc: OpenDocument, sharing: Sharing): Promise<void> {
  run.pause();
  tell({ tone: "good", title: "Making a test…", detail: "The run is replayed twice, to keep only what is reliable." });
  // The replays hold the page up, so the message must be painted first.
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const [title, { seed }] = [doc.title.peek(), run.about.peek()];
  const name = `${title}, seed ${seed}, to ${clock(run.moment.value.seconds)}`;
  try {
    const played = sharing.scenarioFile();
    const { scenario, level, kept, dropped } = asTest(played, name);
    const file = fileName(name);
    download(file, scenario);
    if (level) download(...level);
    const beside = level ? ` Keep ${level[0]} beside it, under that name.` : "";
    const where = `Run it from any folder with: custodian run ${file}.${beside}`;
    const chance = dropped > 0 ? ` ${dropped} more hung on chance, and were left out.` : "";
    tell({ tone: "note", title: `Saved a test with ${kept} expectations`, detail: where + chance });
  } catch (error) {
    tell({ tone: "error", title: "No test could be made", detail: refusalOf(error) });
  }
}
