/** The page's own choices. Where storage is full or blocked they last for this visit. */

const PREFIX = "stackwell/settings/";
const unstored = new Map<string, string>();

export function setting(name: string): string | null {
  try {
    return unstored.get(name) ?? localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** Says whether it was stored. */
export function setSetting(name: string, value: string): boolean {
  try {
    localStorage.setItem(PREFIX + name, value);
    unstored.delete(name);
    return true;
  } catch {
    unstored.set(name, value);
    return false;
  }
}

/** A setting that holds a JSON object. A damaged one counts as empty. */
export function objectSetting(name: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(setting(name) ?? "{}") as object) };
  } catch {
    return {};
  }
}
