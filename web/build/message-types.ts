// Writes the type of `t` from the source language, so that a wrong key or argument does not compile.

import { writeFileSync } from 'node:fs';
import { argumentsOf, readCatalogue, SOURCE_LANGUAGE, type Catalogue } from './catalogue.ts';

const TYPES = { text: 'string | number', number: 'number', choice: 'string' };
/** The arguments that choose by a side's colour. */
const COLOURS = ['colour', 'rival'];

function typeOf(entry: string | Catalogue): string {
  if (typeof entry !== 'string') {
    const fields = Object.entries(entry).map(([key, value]) => `'${key}': ${typeOf(value)};`);
    return `{\n${fields.join('\n')}\n}`;
  }
  const all = [...argumentsOf(entry)];
  const result = all.some(([, kind]) => kind === 'tag') ? 'RichText' : 'string';
  const values = all.flatMap(([name, kind]) =>
    kind === 'tag' ? [] : `${name}: ${COLOURS.includes(name) ? 'Colour' : TYPES[kind]}`,
  );
  if (all.length === 0) return result;
  return `(${values.length > 0 ? `values: { ${values.join('; ')} }` : ''}) => ${result}`;
}

writeFileSync(
  new URL('../src/shared/i18n/messages.d.ts', import.meta.url),
  `import type { Colour, RichText } from './types.ts';
export interface Messages ${typeOf(readCatalogue(SOURCE_LANGUAGE))}\n`,
);
