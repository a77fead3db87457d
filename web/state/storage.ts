// What outlasts a reload. A browser may refuse storage, and the page must work without it.

type Key = "lines" | "muted" | "volume";

export function recall(key: Key): string | undefined {
  try {
    return localStorage.getItem(`custodian.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Whether it was kept. With no value, it is forgotten. */
export function remember(key: Key, value: string | undefined): boolean {
  try {
    if (value === undefined) localStorage.removeItem(`custodian.${key}`);
    else localStorage.setItem(`custodian.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
