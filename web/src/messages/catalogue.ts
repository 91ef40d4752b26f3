import { language } from '../settings/settings.svelte.ts';

/**
 * One area's messages. The German must have the same keys and arguments as the English, or the type
 * check fails. Reading a message follows the language setting, so markup and `$derived` stay current.
 */
export function catalogue<Messages extends object>(
  en: Messages,
  de: NoInfer<Messages>,
): Readonly<Messages> {
  return new Proxy(en, { get: (_, key) => Reflect.get(language() === 'de' ? de : en, key) });
}
