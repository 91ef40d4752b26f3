// The ways to sign out, each with the question that it needs.

import type { Me } from '../../api/types.ts';
import { eraseAccount } from '../../services/identity/personal.ts';
import { becomeGuest, signOut } from '../../services/identity/session.ts';
import { points, pointsOf } from '../../services/points/points.svelte.ts';
import { sync } from '../../services/sync/sync.svelte.ts';
import { sentences } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { confirm } from '../../shared/ui/confirm.svelte.ts';
import { toasts } from '../../shared/ui/toasts.svelte.ts';
import { signOutEverywhere } from './actions.ts';
import { report } from './form.ts';

/** A poor connection must not keep anyone from signing out. */
const LAST_SYNC_MS = 2000;

/** Resolves to whether the server has everything. */
const lastSync = () =>
  Promise.race([sync.now(), new Promise<boolean>((done) => setTimeout(done, LAST_SYNC_MS, false))]);

const waitingNote = () =>
  points.waiting.length > 0 ? t.account.signOutWaiting({ points: pointsOf(points.waiting) }) : '';

const ask = (title: string, text: string) => confirm({ title, text, yes: t.account.signOut });

export async function leave(): Promise<void> {
  const isSent = await lastSync();
  const text = waitingNote() || (isSent ? '' : t.account.signOutUnsent);
  if (!text || (await ask(t.account.signOut, text))) await signOut();
}

export async function leaveAndErase(account: string): Promise<void> {
  const fate = (await lastSync()) ? t.account.eraseText : t.account.eraseUnsent;
  const [title, text] = [t.account.signOutAndErase, sentences(fate, waitingNote())];
  if (!(await confirm({ title, text, yes: t.account.eraseYes, danger: true }))) return;
  void signOut();
  await erase(account);
}

/** For an account that was signed out from elsewhere, or deleted there. */
export async function eraseLapsed({ id, name }: Me): Promise<void> {
  const [title, text] = [t.account.eraseLapsed, t.account.eraseLapsedText({ name })];
  if (!(await confirm({ title, text, yes: t.account.eraseYes, danger: true }))) return;
  becomeGuest();
  await erase(id);
}

const erase = (account: string) =>
  eraseAccount(account).catch(() => toasts.show(t.account.notErased, { tone: 'problem' }));

export async function leaveEverywhere(): Promise<void> {
  const text = sentences(t.account.signOutEverywhereText, waitingNote());
  if (!(await ask(t.account.signOutEverywhere, text))) return;
  await lastSync();
  const failure = await signOutEverywhere();
  if (failure?.code !== 'not-signed-in') return report(failure);
  toasts.show(t.account.othersStillSignedIn, { tone: 'problem', sticky: true });
}
