// Browsers may refuse web storage altogether: even naming `localStorage` can throw.

type Area = 'localStorage' | 'sessionStorage';

/** The parsed value, or `undefined` when there is none, it is not JSON, or storage is refused. */
export function readJson(area: Area, key: string): unknown {
  try {
    return JSON.parse(globalThis[area].getItem(key) ?? '');
  } catch {
    return undefined;
  }
}

/** Says whether the value was stored. */
export function writeJson(area: Area, key: string, value: unknown): boolean {
  try {
    globalThis[area].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
