import { IntlMessageFormat } from 'intl-messageformat';
import files, { type CompiledMessages } from 'virtual:languages';
import type { Messages } from './messages.d.ts';

let current = $state.raw({ tag: 'en', messages: {} });
const wanted = { tag: 'en', all: false };

/** The messages of the language in use. Markup and `$derived` that read one follow the language. */
export const t = new Proxy({} as Readonly<Messages>, {
  get: (_, area) => Reflect.get(current.messages, area),
});

// Derived, so that more messages of the same language disturb nothing that reads only this.
const currentTag = $derived(current.tag);

/** The tag of the language in use. */
export const language = (): string => currentTag;

/** Loads what is in use of this language, and switches to it. On a failure nothing changes. */
export async function setLanguage(tag: string): Promise<void> {
  wanted.tag = tag;
  await load().catch((error: unknown) => {
    if (wanted.tag === tag) wanted.tag = current.tag;
    throw error;
  });
}

/** Until this resolves, `t` has only the areas that the first screen needs. */
export function loadAllMessages(): Promise<void> {
  wanted.all = true;
  return load();
}

/** For code that is loaded when it is used, and so may use any message. */
export async function withAllMessages<Module>(code: Promise<Module>): Promise<Module> {
  return (await Promise.all([code, loadAllMessages()]))[0];
}

let loaded = '';

async function load(): Promise<void> {
  const [{ tag, all }, key] = [wanted, JSON.stringify(wanted)];
  if (key === loaded) return;
  const file = files[tag];
  if (!file) throw new Error(`there is no language “${tag}”`);
  const parts = await Promise.all(all ? [file.first(), file.later()] : [file.first()]);
  // Something else has been asked for meanwhile.
  if (key !== JSON.stringify(wanted)) return load();
  loaded = key;
  current = { tag, messages: Object.assign({}, ...parts.map((part) => bind(part.default, tag))) };
}

const TAGS = { b: (parts: unknown[]) => ({ bold: parts.join('') }) };

/** Makes a function of each message that has arguments. */
function bind(group: CompiledMessages, tag: string): object {
  const entries = Object.entries(group).map(([key, entry]) => {
    if (typeof entry === 'string') return [key, entry];
    if (!Array.isArray(entry)) return [key, bind(entry, tag)];
    let format: IntlMessageFormat | undefined;
    const message = (values?: object) =>
      (format ??= new IntlMessageFormat(entry, tag)).format<unknown>({ ...values, ...TAGS });
    return [key, message];
  });
  return Object.fromEntries(entries);
}
