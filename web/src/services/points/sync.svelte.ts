// Joins the outbox to the server, the device's wins and the clock. Loaded once the board is up.

import { untrack } from 'svelte';
import { api } from '../../api/client.ts';
import { resultOf } from '../../api/result.ts';
import type { WinOutcome, WinRecord } from '../../game/win-record.ts';
import { sentences } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { announce } from '../../shared/ui/announcer.svelte.ts';
import { toasts } from '../../shared/ui/toasts.svelte.ts';
import { levelPoints } from '../../shared/wasm/rules.ts';
import { identity } from '../identity/identity.svelte.ts';
import { refreshIdentity } from '../identity/session.ts';
import { oneAtATime } from '../../shared/tasks/one-at-a-time.ts';
import { Outbox } from './outbox.svelte.ts';
import { points } from './points.svelte.ts';
import { describeRefusal } from './refusals.ts';

let gained = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

export const outbox = new Outbox({
  waiting: () => (identity.id ? points.waiting : []),
  send: ({ level, version, side, seed, moves, owner }) =>
    // With `account`, the server refuses the win if the cookie has become somebody else's.
    resultOf(
      api.POST('/api/v1/wins', { body: { level, version, side, seed, moves, account: owner } }),
    ),
  settle,
});

async function settle(win: WinRecord, verdict: WinOutcome): Promise<void> {
  await points.amend([win], { verdict });
  if (verdict.code === 'credited') return countAtOnce(win);
  const text = sentences(t.points.refusedWin, describeRefusal(verdict));
  toasts.show(text, { id: 'refused-win', tone: 'problem', sticky: true });
}

/** Keeps the total from dipping between the win's receipt and the server's new sum. */
function countAtOnce({ owner, level }: WinRecord): void {
  const { me } = identity.latest();
  if (!me || me.id !== owner) return;
  gained += levelPoints(level);
  const wins = { ...me.wins, [level]: me.wins[level] + 1 };
  identity.update({ me: { ...me, wins, points: me.points + levelPoints(level) } });
}

async function sendRound(): Promise<void> {
  // Another tab may have sent some while this one waited for its turn.
  await points.read();
  if (await outbox.flush()) await refreshIdentity();
  if (gained > 0) announce(t.points.gained({ points: gained }));
  gained = 0;
}

const send = oneAtATime(async () => {
  // Plain HTTP has no locks. Two tabs may then send one win, which the server counts once.
  await (navigator.locks?.request('merels.outbox', sendRound) ?? sendRound());
  clearTimeout(timer);
  const wait = outbox.nextAttempt() - Date.now();
  if (wait < Infinity) timer = setTimeout(send, wait);
});

/** Asks who is signed in, and tries every waiting win whatever held it back. */
export async function syncNow(): Promise<void> {
  await refreshIdentity();
  outbox.release();
  await send();
}

export function keepInSync(): void {
  const needsServer = () => identity.latest().me !== null || identity.latest().signOutOwed;
  addEventListener('online', () => needsServer() && void syncNow());
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && needsServer()) void refreshIdentity().then(send);
  });
  $effect.root(() => {
    $effect(() => {
      if (identity.id) untrack(() => outbox.release());
    });
    // Text, because each round reads the wins into a new array, which would start the next round.
    const seeds = $derived(points.waiting.map(({ seed }) => seed).join());
    $effect(() => {
      if (identity.id && seeds) void send();
    });
  });
  if (needsServer() || navigator.onLine) void refreshIdentity();
}
