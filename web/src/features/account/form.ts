import { createContext } from 'svelte';
import type { Failure } from '../../api/result.ts';
import { describeFailure } from '../../services/identity/failures.ts';
import { toasts } from '../../shared/ui/toasts.svelte.ts';

export type FieldName = 'username' | 'password' | 'new-password' | 'code';

export type FormValues = (field: FieldName) => string;

/** Resolves to the failure, or to nothing if it is done. */
export type Attempt = Promise<Failure | undefined>;

/** What is wrong with a form: with one of its fields, or else with the whole. */
export interface Fault {
  field?: FieldName;
  describe: () => string;
}

export const [getForm, setForm] = createContext<{ fault?: Fault }>();

export function fieldAtFault({ code }: Failure): FieldName | undefined {
  if (code.startsWith('name-')) return 'username';
  if (code.startsWith('password-')) return 'new-password';
  if (code === 'wrong-password' || code === 'wrong-credentials') return 'password';
  return code === 'wrong-recovery-code' || code === 'no-such-link' ? 'code' : undefined;
}

/** For a failure that has no form to be shown in. */
export function report(failure: Failure | undefined): void {
  if (failure) toasts.show(describeFailure(failure), { tone: 'problem' });
}
