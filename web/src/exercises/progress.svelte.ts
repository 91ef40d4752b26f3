import { untrack } from 'svelte';
import { t } from '../messages/exercises.ts';
import { DamagedRecord } from '../storage/checks.ts';
import { writeJson } from '../storage/web-storage.ts';
import { toasts } from '../ui/toasts.svelte.ts';

/** A small record in local storage that all tabs share, and that lives on in memory if it must. */
export class Progress<Stored extends { format: number }> {
  #value: Stored;
  #saving = true;
  readonly #key: string;
  readonly #check: (value: unknown) => Stored;

  /** `check` throws a `DamagedRecord` for what it cannot use. */
  constructor(key: string, fresh: Stored, check: (value: unknown) => Stored) {
    this.#key = key;
    this.#check = check;
    this.#value = $state.raw(this.#read() ?? fresh);
    globalThis.addEventListener?.('storage', (event) => event.key === key && this.#catchUp());
  }

  get value(): Stored {
    return this.#value;
  }

  update(change: (value: Stored) => Stored): void {
    this.#catchUp();
    this.#value = change(this.#value);
    if (this.#saving && !writeJson('localStorage', this.#key, this.#value)) this.#stop(t.notSaved);
  }

  #catchUp(): void {
    if (this.#saving) this.#value = this.#read() ?? this.#value;
  }

  #read(): Stored | undefined {
    let text: string | null = null;
    try {
      text = localStorage.getItem(this.#key);
      return text === null ? undefined : this.#check(JSON.parse(text));
    } catch (error) {
      const damage = error instanceof DamagedRecord ? error.damage : undefined;
      if (damage?.kind === 'later-release') this.#stop(t.laterRelease);
      else if (text !== null)
        this.#setAside(text, damage?.kind === 'field' ? damage.field : 'JSON');
      return undefined;
    }
  }

  #setAside(text: string, field: string): void {
    if (!writeJson('localStorage', `${this.#key}.damaged`, text)) return this.#stop(t.notSaved);
    localStorage.removeItem(this.#key);
    warn(t.damaged(field));
  }

  #stop(reason: string): void {
    this.#saving = false;
    warn(reason);
  }
}

const warn = (text: string) => untrack(() => toasts.show(text, { tone: 'problem', sticky: true }));
