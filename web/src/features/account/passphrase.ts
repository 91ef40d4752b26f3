import { t } from '../../shared/i18n/messages.svelte.ts';

const WORDS = 4;

/** Short words in small letters, and a number: with 256 words or more, over 38 bits. */
export function suggestPassphrase(): string {
  const list = t.account.passphraseWords;
  const words = list.split(' ');
  const [number = 0, ...picks] = crypto.getRandomValues(new Uint32Array(WORDS + 1));
  return [...picks.map((pick) => words[pick % words.length]), 10 + (number % 90)].join(' ');
}

/** Its list of common passwords is large, and is fetched only now. Without it, nothing is said. */
export async function isGuessable(password: string, name: string): Promise<boolean> {
  const strength = await import('./password-strength.ts').catch(() => undefined);
  return strength?.isGuessable(password, [name, 'merels', t.app.gameName]) ?? false;
}
