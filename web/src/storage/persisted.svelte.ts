import { untrack } from 'svelte';
import { DamagedRecord, tryRead, type Damage, type Reader } from '../shared/schema/versioned.ts';
import { nameFor, type Person } from './person.ts';

/** Why a store is not keeping what it is given, or has lost what it had. */
export type PersistenceProblem = Damage | { kind: 'not-saved' };

export interface PersistedOptions<Stored> {
  key: string;
  /** `localStorage`, which all tabs share, unless this tab is to have its own. */
  area?: 'localStorage' | 'sessionStorage';
  /** Whose it is at the moment, if each person at the device has one. */
  person?: () => Person;
  read: Reader<Stored>;
  /** What it holds while nothing is stored. */
  initial: (person: Person) => Stored;
  onproblem?: (problem: PersistenceProblem) => void;
}

/** The record, and the stored text as this tab last saw it. */
interface Cache<Stored> {
  key: string;
  value: Stored;
  text: string | null;
  isInitial?: boolean;
}

/**
 * A reactive record in web storage. What a later release wrote is never touched; a damaged record is
 * moved to `KEY.damaged`; and where storage is refused or full, the record lives on in memory.
 */
export class Persisted<Stored> {
  readonly #options: PersistedOptions<Stored>;
  #changes = $state(0);
  /** Nothing is read before it is needed. */
  #cache: Cache<Stored> | undefined;
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  readonly #others = new Map<Person, Persisted<Stored>>();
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
    if (this.#cache?.key !== this.#key) this.#cache = this.#load();
    return this.#cache.value;
  }

  /** The same record of any person's. */
  of(person: Person): Persisted<Stored> {
    if (person === this.#options.person?.()) return this;
    const other =
      this.#others.get(person) ?? new Persisted({ ...this.#options, person: () => person });
    this.#others.set(person, other);
    return other;
  }

  /** The latest value, unless that is only the initial one. */
  stored(): Stored | undefined {
    this.latest();
    const { value } = this;
    return this.#cache?.isInitial ? undefined : value;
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
    const isSame = JSON.stringify(value) === JSON.stringify(this.latest());
    if (this.#failing || !isSame) this.store(value);
  }

  /** Like `set`, even if that is the initial value. False if it is only in memory. */
  store(value: Stored): boolean {
    this.latest();
    const [key, text] = [this.#key, JSON.stringify(value)];
    const written = !this.#readOnly && this.#write(key, text);
    this.#cache = { key, value, text: written ? text : this.#storedText() };
    this.#changed();
    return written;
  }

  clear(): void {
    this.latest();
    if (!this.#readOnly && this.#storedText() !== null) this.#storage().removeItem(this.#key);
    this.#cache = undefined;
    this.#changed();
  }

  update(change: (value: Stored) => Stored): void {
    this.set(change(this.latest()));
  }

  get #key(): string {
    return nameFor(this.#options.key, this.#options.person?.());
  }

  #changed(): void {
    untrack(() => this.#changes++);
  }

  #load(): Cache<Stored> {
    const { read, person } = this.#options;
    const initial = () => this.#options.initial(person?.());
    const [key, text] = [this.#key, this.#storedText()];
    this.#readOnly = false;
    if (text === null) return { key, value: initial(), text, isInitial: true };
    const { record, damage } = tryRead(() => read(parseJson(text)), undefined);
    if (!damage) return { key, value: record, text };
    this.#readOnly = damage.kind === 'later-release' || !this.#setAside(text);
    this.#report(damage);
    return { key, value: initial(), text: this.#storedText(), isInitial: true };
  }

  #setAside(text: string): boolean {
    const key = this.#key;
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
      return this.#storage().getItem(this.#key);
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
