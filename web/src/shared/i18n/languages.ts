import files from 'virtual:languages';

/** Each language's tag and its own name for itself. English is the first. */
export const LANGUAGES = Object.entries(files).map(([tag, { name }]) => ({ tag, name }));

/** The first of the browser's languages that the app speaks, with its region or else without. */
export function pickLanguage(preferred: readonly string[]): string {
  const wanted = preferred.flatMap((tag) => [tag, tag.split('-')[0] ?? tag]);
  const spoken = (name: string) =>
    LANGUAGES.find(({ tag }) => tag.toLowerCase() === name.toLowerCase())?.tag;
  return wanted.map(spoken).find(Boolean) ?? 'en';
}
