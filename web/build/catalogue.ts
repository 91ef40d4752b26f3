// Reads and checks the translations in `content/messages`: nested JSON, in ICU MessageFormat.

import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';

export const FOLDER = resolve(import.meta.dirname, '../../content/messages');
/** It defines the keys and the arguments, and stands in for whatever a translation lacks. */
export const SOURCE_LANGUAGE = 'en';

export interface Catalogue {
  [key: string]: string | Catalogue;
}

export type ArgumentKind = 'text' | 'number' | 'choice' | 'tag';

export const fileOf = (language: string): string => join(FOLDER, `${language}.json`);

/** The language tags, the source language's first. */
export function languages(): string[] {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith('.json'));
  const tags = files.map((file) => basename(file, '.json')).sort();
  return [SOURCE_LANGUAGE, ...tags.filter((tag) => tag !== SOURCE_LANGUAGE)];
}

export function readCatalogue(language: string): Catalogue {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(fileOf(language))));
  } catch (cause) {
    throw new Error(`${language}.json: ${cause}`, { cause });
  }
}

/** Every message by its dotted key. An empty one is not translated yet. */
export function flatten(catalogue: Catalogue, prefix = ''): Map<string, string> {
  const entries = Object.entries(catalogue).flatMap(([key, value]): [string, string][] =>
    typeof value === 'string' ? [[prefix + key, value]] : [...flatten(value, `${prefix}${key}.`)],
  );
  return new Map(entries.filter(([, message]) => message !== ''));
}

function* walk(elements: MessageFormatElement[]): Generator<MessageFormatElement> {
  for (const element of elements) {
    yield element;
    if (element.type === TYPE.tag) yield* walk(element.children);
    if ('options' in element) {
      for (const option of Object.values(element.options)) yield* walk(option.value);
    }
  }
}

function kindOf({ type }: MessageFormatElement): ArgumentKind {
  if (type === TYPE.tag) return 'tag';
  if (type === TYPE.select) return 'choice';
  return type === TYPE.argument ? 'text' : 'number';
}

export function argumentsOf(message: string): Map<string, ArgumentKind> {
  const found = new Map<string, ArgumentKind>();
  for (const element of walk(parse(message))) {
    if (element.type === TYPE.literal || element.type === TYPE.pound) continue;
    if ((found.get(element.value) ?? 'text') === 'text') found.set(element.value, kindOf(element));
  }
  return found;
}

/** Why a translation cannot stand in for its source, one line for each cause. */
export function faultsOf(language: string, translation: Catalogue, source: Catalogue): string[] {
  const originals = flatten(source);
  return [...flatten(translation)].flatMap(([key, message]) => {
    const original = originals.get(key);
    const faults = original ? faultsOfMessage(language, message, original) : ['no such key'];
    return faults.map((fault) => `${language}.json, ${key}: ${fault}`);
  });
}

/** A number may be written plainly, but a choice is a key and no word. */
const canStandFor = (used: ArgumentKind, given: ArgumentKind | undefined) =>
  used === given || (used === 'text' && given === 'number');

function faultsOfMessage(language: string, message: string, original: string): string[] {
  let elements;
  try {
    elements = [...walk(parse(message))];
  } catch (error) {
    return [`it is not ICU MessageFormat (${error})`];
  }
  const [given, used] = [argumentsOf(original), argumentsOf(message)];
  const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
  const formsLacking = elements.flatMap((element) => {
    if (element.type !== TYPE.plural) return [];
    const has = (form: string) =>
      form in element.options || (form === 'one' && '=1' in element.options);
    return pluralCategories
      .filter((form) => !has(form))
      .map((form) => `{${element.value}} lacks the plural form “${form}”`);
  });
  return [
    ...[...used]
      .filter(([name, kind]) => !canStandFor(kind, given.get(name)))
      .map(([name, kind]) => `the app gives it no ${kind} “${name}”`),
    ...[...given.keys()].filter((name) => !used.has(name)).map((name) => `it leaves out “${name}”`),
    ...formsLacking,
  ];
}
