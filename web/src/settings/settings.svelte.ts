import { readJson, writeJson } from '../storage/web-storage.ts';
import { pickLanguage, readSettings, settingsToStore } from './choices.ts';

const KEY = 'merels.settings';
const stored = () => readJson('localStorage', KEY);

/** Assign to a field, and the change is shown, stored and passed to other tabs. */
export const settings = $state(readSettings(stored()));

export function language(): 'en' | 'de' {
  return settings.language === 'auto'
    ? pickLanguage(globalThis.navigator?.languages ?? [])
    : settings.language;
}

/** Keeps the page, the storage and other tabs in step with the settings from now on. */
export function applySettings(): void {
  addEventListener('storage', ({ key }) => {
    if (key === KEY) Object.assign(settings, readSettings(stored()));
  });
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', tintBrowserBar);
  $effect.root(() => {
    $effect(store);
    $effect(() => {
      const root = document.documentElement;
      root.lang = language();
      root.dataset.scheme = settings.scheme;
      root.dataset.pieces = settings.pieces;
      tintBrowserBar();
    });
  });
}

function store(): void {
  const before = stored();
  if (JSON.stringify(settings) === JSON.stringify(readSettings(before))) return;
  const after = settingsToStore(settings, before);
  if (after) writeJson('localStorage', KEY, after);
}

function tintBrowserBar(): void {
  const colour = getComputedStyle(document.documentElement).backgroundColor;
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', colour);
}
