import { t } from '../../shared/i18n/messages.svelte.ts';
import type { Reader } from '../../shared/schema/versioned.ts';
import { toasts } from '../../shared/ui/toasts.svelte.ts';
import type { PersistenceProblem } from '../../storage/persisted.svelte.ts';
import { personal } from '../identity/personal.ts';

/** A store of something that the player has achieved or made, who is told when it is not kept. */
export function progressStore<Stored>(key: string, initial: Stored, read: Reader<Stored>) {
  return personal({ key, read, initial: () => initial, onproblem: warn });
}

function warn(problem: PersistenceProblem): void {
  toasts.show(describe(problem), { tone: 'problem', sticky: true });
}

function describe(problem: PersistenceProblem): string {
  const words = t.storage.progress;
  if (problem.kind === 'not-saved') return words.notSaved;
  if (problem.kind === 'later-release') return words.laterRelease;
  return words.damaged({ field: problem.kind === 'field' ? problem.field : problem.kind });
}
