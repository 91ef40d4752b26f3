/** Sixteen hexadecimal digits that tell texts apart. Stored ids and links rely on these very ones. */
export function digest(text: string): string {
  return lane(text, 0x01000193) + lane(text, 0x9e3779b1);
}

function lane(text: string, multiplier: number): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), multiplier);
    hash ^= hash >>> 15;
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}
