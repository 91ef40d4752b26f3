// Games and progress as a whole: claiming the guest's, and a file that holds them.

import { guestProgress } from '../../services/belongings/guest-progress.svelte.ts';
import { identity } from '../../services/identity/identity.svelte.ts';
import {
  absorb,
  collect,
  readBelongings,
  tally,
  type Tally,
} from '../../services/belongings/belongings.ts';
import { formatList, sentences } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { isObject, tryRead } from '../../shared/schema/versioned.ts';
import { saveFile } from '../../shared/ui/save-file.ts';
import { toasts } from '../../shared/ui/toasts.svelte.ts';
import { storageProblem } from '../../storage/database.ts';

const FILE_KIND = 'merels-backup';
const MAX_FILE_MB = 200;

const warn = (text: string) => toasts.show(text, { id: FILE_KIND, tone: 'problem', sticky: true });
const warnOfStorage = (error: unknown) => warn(t.sync.storageFailed[storageProblem(error)]);

export function describeTally(counts: Tally): string {
  const kinds = (Object.keys(counts) as (keyof Tally)[]).filter((kind) => counts[kind] > 0);
  return formatList(kinds.map((kind) => t.sync.tally[kind]({ count: counts[kind] })));
}

export const claimProgress = (account: string): Promise<void> =>
  guestProgress.claim(account).catch(warnOfStorage);

export async function saveBackup(): Promise<void> {
  const person = identity.id;
  const belongings = await collect(person, person).catch(warnOfStorage);
  const day = new Date().toISOString().slice(0, 10);
  const text = JSON.stringify({ kind: FILE_KIND, ...belongings });
  if (belongings) saveFile(`${FILE_KIND}-${day}.json`, 'application/json', text);
}

export async function restoreBackup(file: Blob): Promise<void> {
  const [person, words] = [identity.id, t.sync.backup];
  if (file.size > MAX_FILE_MB * 1e6) return warn(words.tooLarge({ megabytes: MAX_FILE_MB }));
  const json = await file
    .text()
    .then(JSON.parse)
    .catch(() => undefined);
  if (!isObject(json) || json.kind !== FILE_KIND)
    return warn(isObject(json) && 'account' in json ? words.isAccount : words.notOne);
  const { record, damage } = tryRead(readBelongings, json);
  if (damage) return warn(damage.kind === 'field' ? words.damaged(damage) : words.laterRelease);
  const unread = await absorb(person, record, 'incoming').catch(warnOfStorage);
  if (!unread) return;
  const restored = words.restored({ what: describeTally(tally(record)) || words.settings });
  if (unread.length > 0) warn(sentences(restored, words.leftOut({ parts: formatList(unread) })));
  else toasts.show(restored, { id: FILE_KIND });
}
