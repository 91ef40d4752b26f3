import { createContext } from 'svelte';
import type { Failure } from '../../api/result.ts';

export type FieldName = 'username' | 'password' | 'new-password' | 'code';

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
  return code === 'wrong-recovery-code' ? 'code' : undefined;
}
