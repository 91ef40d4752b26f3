import { untrack } from 'svelte';

export interface ToastOptions {
  /** A toast replaces the one with the same id. The text, by default. */
  id?: string;
  tone?: 'news' | 'problem';
  /** Stays until it is dismissed. */
  sticky?: boolean;
  action?: { label: string; run: () => void };
}

export interface Toast extends ToastOptions {
  id: string;
  text: string;
}

const LIFETIME_MS = 6000;

class Toasts {
  shown = $state.raw<Toast[]>([]);

  show(text: string, options: ToastOptions = {}): void {
    const toast = { id: text, text, ...options };
    this.shown = [...this.#without(toast.id), toast];
    if (toast.sticky) return;
    setTimeout(() => (this.shown = this.shown.filter((other) => other !== toast)), LIFETIME_MS);
  }

  dismiss(id: string): void {
    this.shown = this.#without(id);
  }

  #without(id: string): Toast[] {
    return untrack(() => this.shown).filter((toast) => toast.id !== id);
  }
}

export const toasts = new Toasts();
