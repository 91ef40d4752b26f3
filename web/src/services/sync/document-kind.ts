import { tryRead, type Reader } from '../../shared/schema/versioned.ts';
import type { Kind } from './reconcile.ts';
import { fingerprint } from './version.ts';

/** Without `merge`, the version that reached the server first holds. */
export function documentKind<Stored>(
  read: Reader<Stored>,
  merge?: (mine: Stored, theirs: Stored) => Stored,
): Kind {
  return {
    document: merge ? 'grows' : 'changes',
    accepts: (data) => fingerprint(tryRead(read, data).record) === fingerprint(data),
    merge: (mine, theirs) => (merge ? merge(read(mine), read(theirs)) : theirs),
  };
}

/** The merge of a document that is one set of ids. */
export const unionOf =
  <Field extends string>(field: Field) =>
  <Stored extends Record<Field, string[]>>(mine: Stored, theirs: Stored): Stored => ({
    ...theirs,
    [field]: [...new Set([...theirs[field], ...mine[field]])],
  });
