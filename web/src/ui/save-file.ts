/** Long enough for a browser that first asks where to put the file. */
const KEPT_MS = 60_000;

/** Hands text to the browser as a download. */
export function saveFile(name: string, type: string, text: string): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
