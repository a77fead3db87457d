import { signal } from "@preact/signals";

interface Action {
  label: string;
  run(): void;
}

export interface Notice {
  /** Good news goes away by itself. The rest waits to be dismissed. */
  tone: "good" | "note" | "warning" | "error";
  title: string;
  detail: string;
  /** Shown in a box, for copying by hand. */
  link?: string;
  actions?: Action[];
}

const GOOD_NEWS_MS = 6000;

export const notice = signal<Notice | null>(null);

export function tell(news: Notice): void {
  notice.value = news;
  if (news.tone !== "good") return;
  setTimeout(() => {
    if (notice.value === news) dismiss();
  }, GOOD_NEWS_MS);
}

export function tellWarnings(warnings: string[]): void {
  if (warnings.length > 0) tell({ tone: "warning", title: "It opened, with warnings", detail: warnings.join("\n") });
}

export function dismiss(): void {
  notice.value = null;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Why something was refused. A crash is no refusal, and goes on up. */
export function refusalOf(error: unknown): string {
  if (error instanceof WebAssembly.RuntimeError) throw error;
  return messageOf(error);
}

/** If it is refused, says why under this title. */
export function attempt<T>(title: string, work: () => T, action?: Action): T | undefined {
  try {
    return work();
  } catch (error) {
    tell({ tone: "error", title, detail: refusalOf(error), actions: action && [action] });
    return undefined;
  }
}
