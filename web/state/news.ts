// Puts into words what the document has to tell.

import type { News, OfferedValues, OrphanCount } from "#types";
import { mostBranches } from "#wasm";
import type { Library } from "./library";
import type { Modes } from "./modes";
import { attempt, type Notice, tell } from "./notices";
import type { Run } from "./run";
import type { Visits } from "./visits";

interface Parts {
  run: Run;
  library: Library;
  visits: Visits;
  modes: Modes;
}

export const STORE_FAULTS = {
  full: "This browser's storage is full",
  off: "This browser's storage is off",
};

export function tellNews(parts: Parts): void {
  const { run, modes } = parts;
  run.changes.subscribe(() => {
    const all = run.sandbox.takeNews();
    // Not in the middle of the change that caused it.
    if (all.some(({ kind }) => kind === "unplayable")) queueMicrotask(() => modes.go("edit"));
    // After whatever caused them has had its own say, since there is room for one notice.
    if (all.length > 0) queueMicrotask(() => tell(joined(all.map((news) => noticeOf(news, parts)))));
  });
}

function joined([first, ...rest]: Notice[]): Notice {
  if (!first) throw new Error("there is no notice");
  return {
    ...first,
    tone: [first, ...rest].find(({ tone }) => tone !== "good")?.tone ?? "good",
    detail: [first.detail, ...rest.map(({ title, detail }) => `${title}. ${detail}`)].join("\n\n"),
    actions: [first, ...rest].flatMap(({ actions }) => actions ?? []),
  };
}

function noticeOf(news: News, { run, library, visits }: Parts): Notice {
  const use = (label: string, { values, document }: { values: OfferedValues; document: number }) => ({
    label,
    run: () =>
      attempt("Those values could not be used", () => run.change((sandbox) => sandbox.takeOffer(values, document))),
  });
  switch (news.kind) {
    case "branch_gone":
      return {
        tone: "note",
        title: "The oldest branch has gone",
        detail: `The list holds ${mostBranches()}. That was number ${news.branch.number}, ${run.clock(news.branch.length)} of ${news.branch.title}.`,
        actions: [{ label: "Look at it once more", run: () => visits.tryLink(news.link) }],
      };
    case "values_left":
      return {
        tone: "note",
        title: "Your own tuning is unchanged",
        detail: "The sliders that you moved there were only for that view.",
        actions: [use("Use those values", news)],
      };
    case "values_behind":
      return {
        tone: "good",
        title: `${news.title} keeps its own tuning`,
        detail: "The shipped levels share theirs.",
        actions: [use("Use it here too", news)],
      };
    case "dropped":
      return {
        tone: "note",
        title: `Also removed: ${listed(news.count)}`,
        detail: "They named something that the level no longer has. Undo brings them back.",
      };
    case "followed":
      return { tone: "good", title: `Another tab changed the ${news.part}`, detail: "This one has followed." };
    case "forked":
      return {
        tone: "note",
        title: "Another tab has changed this level too",
        detail: "Both versions are kept in the list of levels. This tab goes on with its own.",
      };
    case "binned":
      return {
        tone: "note",
        title: news.elsewhere ? "Another tab deleted this level" : "Level deleted",
        detail: `“${news.title}” is in the bin, under File.`,
        actions: [{ label: "Bring it back", run: () => library.restore(news.id) }],
      };
    case "moment_outdated":
      return {
        tone: "note",
        title: "This level has changed since you shared it",
        detail: "This is the latest. The moment that you shared is under Branches.",
      };
    case "unplayable":
      return { tone: "error", title: "This level cannot be played", detail: news.cause };
    case "unopened": {
      const rescue = library.offerDownload(news.id);
      return {
        tone: "error",
        title: "That level could not be opened",
        detail: news.cause,
        actions: rescue && [rescue],
      };
    }
    case "lines_unread":
      return { tone: "warning", title: "The lines that you kept could not be opened", detail: news.cause };
    case "not_stored": {
      const cure =
        news.fault === "full" ? "Delete some levels and empty the bin, or download this one." : "Download it.";
      const detail = `Your work will be lost when this tab closes. ${cure}`;
      return { tone: "error", title: STORE_FAULTS[news.fault], detail };
    }
  }
}

function listed({ machines, steps, expectations }: OrphanCount): string {
  const parts = [
    machines > 0 && (machines === 1 ? "one machine's own values" : `the own values of ${machines} machines`),
    steps > 0 && `${steps} ${steps === 1 ? "step" : "steps"} of the script`,
    expectations > 0 && `${expectations} ${expectations === 1 ? "expectation" : "expectations"}`,
  ];
  return new Intl.ListFormat("en").format(parts.filter((part) => part !== false));
}
