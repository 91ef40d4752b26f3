import { untrack } from 'svelte';
import { DamagedRecord, tryRead, type Damage, type Reader } from '../shared/schema/versioned.ts';

/** Why a store is not keeping what it is given, or has lost what it had. */
export type PersistenceProblem = Damage | { kind: 'not-saved' };

export interface PersistedOptions<Stored> {
  key: string;
  /** `localStorage`, which all tabs share, unless this tab is to have its own. */
  area?: 'localStorage' | 'sessionStorage';
  read: Reader<Stored>;
  /** What it holds while nothing is stored. */
  initial: () => Stored;
  onproblem?: (problem: PersistenceProblem) => void;
}

/**
 * A reactive record in web storage. What a later release wrote is never touched; a damaged record is
 * moved to `KEY.damaged`; and where storage is refused or full, the record lives on in memory.
 */
export class Persisted<Stored> {
  readonly #options: PersistedOptions<Stored>;
  #changes = $state(0);
  /** The record, and the stored text as this tab last saw it. Nothing is read before it is needed. */
  #cache: { value: Stored; text: string | null } | undefined;
  #readOnly = false;
  #failing = false;

  constructor(options: PersistedOptions<Stored>) {
    this.#options = options;
    if (options.area === 'sessionStorage' || !globalThis.document) return;
    addEventListener('storage', () => this.#cache && this.latest());
    // A tab that was frozen has missed the news.
    document.addEventListener('visibilitychange', () => this.#cache && this.latest());
  }

  get value(): Stored {
    void this.#changes;
    return (this.#cache ??= this.#load()).value;
  }

  /** Includes what another tab has only just written. It is the same object until something changes. */
  latest(): Stored {
    if (this.#cache && this.#cache.text !== this.#storedText()) {
      this.#cache = this.#load();
      this.#changed();
    }
    return untrack(() => this.value);
  }

  set(value: Stored): void {
    const before = this.latest();
    const text = JSON.stringify(value);
    if (!this.#failing && text === JSON.stringify(before)) return;
    const written = !this.#readOnly && this.#write(this.#options.key, text);
    this.#cache = { value, text: written ? text : this.#storedText() };
    this.#changed();
  }

  update(change: (value: Stored) => Stored): void {
    this.set(change(this.latest()));
  }

  #changed(): void {
    untrack(() => this.#changes++);
  }

  #load(): { value: Stored; text: string | null } {
    const { read, initial } = this.#options;
    const text = this.#storedText();
    this.#readOnly = false;
    if (text === null) return { value: initial(), text };
    const { record, damage } = tryRead(() => read(parseJson(text)), undefined);
    if (!damage) return { value: record, text };
    this.#readOnly = damage.kind === 'later-release' || !this.#setAside(text);
    this.#report(damage);
    return { value: initial(), text: this.#storedText() };
  }

  #setAside(text: string): boolean {
    const { key } = this.#options;
    if (!this.#write(`${key}.damaged`, JSON.stringify(text))) return false;
    this.#storage().removeItem(key);
    return true;
  }

  /** Browsers may refuse web storage altogether: even naming it can throw. */
  #storage(): Storage {
    return globalThis[this.#options.area ?? 'localStorage'];
  }

  #storedText(): string | null {
    try {
      return this.#storage().getItem(this.#options.key);
    } catch {
      return null;
    }
  }

  #write(key: string, text: string): boolean {
    try {
      this.#storage().setItem(key, text);
      this.#failing = false;
    } catch {
      if (!this.#failing) this.#report({ kind: 'not-saved' });
      this.#failing = true;
    }
    return !this.#failing;
  }

  #report(problem: PersistenceProblem): void {
    untrack(() => this.#options.onproblem?.(problem));
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new DamagedRecord({ kind: 'field', field: 'JSON' });
  }
}
