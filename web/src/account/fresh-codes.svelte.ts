import { identity } from './identity.svelte.ts';

/** Recovery codes that the player has yet to save. They are held in memory and nowhere else. */
class FreshCodes {
  #held = $state.raw<{ account: string; codes: string[] }>();

  /** Only their own account sees them. */
  get codes(): string[] | undefined {
    return this.#held?.account === identity.id ? this.#held?.codes : undefined;
  }

  show(account: string, codes: string[]): void {
    this.#held = { account, codes };
  }

  forget(): void {
    this.#held = undefined;
  }
}

export const freshCodes = new FreshCodes();
