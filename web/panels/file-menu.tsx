import { starterLevel } from "#wasm";
import { showExport } from "../export";
import { pickFiles } from "../files/drop";
import { openFiles } from "../files/open";
import { saveAsTest } from "../files/saved-test";
import { downloadSingleFile } from "../files/single-file";
import { addressOf, isSingleFile } from "../site";
import type { Parts } from "../state/app";
import { flip } from "../state/display";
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
  const create = () => {
    library.addLevel("New level", starterLevel());
    modes.go("edit");
  };
  const items: Choice[] = [
    ["New level", "", create],
    [
      "Open file…",
      "Or drop it: a level, a scenario, a picture to trace, glTF, Tiled, LDtk or Universal VTT",
      pickFiles,
    ],
    ["Open link…", "Made on any host", () => flip(visits.askingForLink)],
    ["Download level", "", () => sharing.downloadLevel()],
    ["Download scenario", "With the tuning and the run: all that a link holds", () => sharing.downloadScenario()],
    ["Export tuning…", "For your game: JSON, Unreal data tables, or a grey box", () => showExport(run, doc)],
    [
      "Save as test",
      "The run so far, for tests/",
      modes.current.value === "play" && (() => saveAsTest(run, doc, sharing)),
    ],
    ["Duplicate level", "", () => library.duplicate()],
    ["Delete level", "", isSaved && (() => library.delete())],
    ["Bin…", "", binned > 0 && (() => flip(library.binShown))],
    ["Download Custodian", "One file that works with no server or network", !isSingleFile && downloadSingleFile],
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
          openFiles({ run, doc, library, modes }, [...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
      {visits.askingForLink.value && <LinkDialog visits={visits} />}
      {library.binShown.value && <Bin doc={doc} library={library} />}
    </>
  );
}
