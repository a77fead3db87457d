import { openFiles, pickFiles } from "../files/drop";
import { addressOf, isSingleFile } from "../site";
import type { Parts } from "../state/app";
import { flip } from "../state/display";
import { notLoaded } from "../state/notices";
import { Bin } from "./bin";
import { type Choice, Choices, DropDown } from "./drop-down";
import { LinkDialog } from "./link-dialog";

export function FileMenu({
  run,
  doc,
  library,
  display,
  modes,
  visits,
  sharing,
}: Parts<"run" | "doc" | "library" | "display" | "modes" | "visits" | "sharing">) {
  const isSaved = !doc.visit.value && doc.status.value.saving !== "untouched";
  const binned = doc.entries.value.filter((entry) => entry.binned).length;
  const create = async () => {
    const editor = await modes.load("edit");
    if (!editor) return;
    library.addLevel("New level", editor.blank());
    await modes.go("edit");
  };
  // Each of these is fetched when it is first asked for.
  const exportTuning = () => import("../export").then((it) => it.showExport(doc)).catch(notLoaded);
  const saveAsTest = () => import("../files/saved-test").then((it) => it.saveAsTest(run, doc, sharing), notLoaded);
  const downloadPage = () => import("../files/single-file").then((it) => it.downloadSingleFile()).catch(notLoaded);
  const items: Choice[] = [
    ["New level", "", create],
    ["Open file…", "Or drop it: a level, a scenario, a picture to trace, Tiled, LDtk or Universal VTT", pickFiles],
    ["Open link…", "Made on any host", () => flip(visits.askingForLink)],
    ["Download level", "", () => sharing.downloadLevel()],
    ["Download scenario", "With the tuning and the run: all that a link holds", () => sharing.downloadScenario()],
    ["Export tuning…", "For your game: JSON, or Unreal data tables", exportTuning],
    ["Save as test", "The run so far, for tests/", modes.current.value === "play" && saveAsTest],
    ["Duplicate level", "", () => library.duplicate()],
    ["Delete level", "", isSaved && (() => library.delete())],
    ["Bin…", "", binned > 0 && (() => flip(library.binShown))],
    ["Download Custodian", "One file that works with no server or network", !isSingleFile && downloadPage],
    ["Licences", "", () => open(addressOf("licences.txt"))],
  ];
  return (
    <>
      <DropDown open={display.fileShown} label="File" title="New, open, import and download" closesOnBlur>
        <Choices open={display.fileShown} items={items} />
      </DropDown>
      <input
        type="file"
        data-open
        multiple
        hidden
        onChange={({ currentTarget }) => {
          openFiles({ run, library, modes }, currentTarget.files);
          currentTarget.value = "";
        }}
      />
      {visits.askingForLink.value && <LinkDialog visits={visits} />}
      {library.binShown.value && <Bin doc={doc} library={library} />}
    </>
  );
}
