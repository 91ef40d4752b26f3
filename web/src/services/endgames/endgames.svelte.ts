// Endings that this device has solved, or solves when they are wanted. Nothing here rejects.

import * as v from 'valibot';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { versioned } from '../../shared/schema/versioned.ts';
import { taskQueue } from '../../shared/tasks/queue.ts';
import { toasts } from '../../shared/ui/toasts.svelte.ts';
import { compiledTables } from '../../shared/wasm/load.ts';
import type { Position } from '../../shared/wasm/rules.ts';
import { Persisted } from '../../storage/persisted.svelte.ts';
import { isSmall } from './scope.ts';
import { TableWorker, type Answer, type Extras } from './table-worker.ts';

/** Why the device solves nothing more unless it is told to. */
export type Halt = 'cancelled' | 'interrupted' | 'memory' | 'storage' | 'code';

/** A small ending is done before anyone could read of it. */
const UNANNOUNCED_MS = 700;
const TOAST = 'endgames';
/** A phone that runs out of memory reloads the page without a word, and then this is still set. */
const solving = new Persisted({
  key: 'merels.solving',
  area: 'sessionStorage',
  read: versioned(1, { atWork: v.boolean() }),
  initial: () => ({ format: 1 as const, atWork: false }),
});

class Endgames {
  /** Rises whenever there are new tables. */
  solved = $state(0);
  halt = $state<Halt | undefined>(solving.latest().atWork ? 'interrupted' : undefined);
  readonly #prober = new TableWorker();
  /** One of its own, so that probes need not wait, and its memory is given back. */
  readonly #solver = new TableWorker((share) => this.#report(share));
  readonly #inTurn = taskQueue();
  #share = 0;
  #announced = false;

  /** Nothing where the position is too large, or has not been solved here. */
  async ask<Name extends 'moves' | 'advice' | 'line' | 'drill'>(
    name: Name,
    position: Position,
    ...extras: Extras<Name>
  ): Promise<Answer<Name> | undefined> {
    if (!isSmall(position)) return undefined;
    return this.#prober.run(name, position, ...extras).catch(() => undefined);
  }

  /** True once `position` and all that can follow it are solved. */
  async solve(position: Position): Promise<boolean> {
    if (!isSmall(position)) return false;
    // It is asked again in its turn, since the solve before it may have been of the same ending.
    const known = await this.#isSolved(position);
    return (
      known ?? this.#inTurn(async () => (await this.#isSolved(position)) ?? this.#make(position))
    );
  }

  /** Nothing where solving would change the answer. */
  async #isSolved(position: Position): Promise<boolean | undefined> {
    const holding = await this.#prober.run('load', position).catch(() => 'lacking');
    return holding === 'whole' || holding === 'unheld' ? holding === 'whole' : undefined;
  }

  async #make(position: Position): Promise<boolean> {
    if (this.halt === 'interrupted') {
      toasts.show(t.master.unsolved.interrupted, { id: TOAST });
      this.halt = 'cancelled';
    }
    if (this.halt) return false;
    if (!(await compiledTables().catch(() => undefined))) return this.#fail('code');
    const announce = setTimeout(() => ((this.#announced = true), this.#report()), UNANNOUNCED_MS);
    this.#share = 0;
    solving.update((before) => ({ ...before, atWork: true }));
    const holding = await this.#solver.run('solve', position).catch(() => undefined);
    solving.update((before) => ({ ...before, atWork: false }));
    this.#solver.stop();
    clearTimeout(announce);
    this.#announced = false;
    toasts.dismiss(TOAST);
    if (holding !== 'whole') return !this.halt && this.#fail(holding ? 'storage' : 'memory');
    this.solved++;
    return true;
  }

  #report(share = this.#share): void {
    this.#share = share;
    if (!this.#announced) return;
    const run = () => ((this.halt = 'cancelled'), this.#solver.stop());
    const action = { label: t.app.cancel, run };
    toasts.show(t.master.solving({ share }), { id: TOAST, sticky: true, action });
  }

  #fail(halt: Exclude<Halt, 'cancelled' | 'interrupted'>): false {
    this.halt = halt;
    toasts.show(t.master.unsolved[halt], { id: TOAST, tone: 'problem' });
    return false;
  }
}

export const endgames = new Endgames();
