import { api } from '../../api/client.ts';
import { resultOf, type Failure } from '../../api/result.ts';
import type { OnlineGame } from '../../api/types.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { navigate } from '../../shared/router/router.svelte.ts';
import { readRules } from '../../shared/wasm/rules.ts';
import { nearby } from './nearby.svelte.ts';
import { asPlayer } from './player.ts';
import { rulesToPropose } from './preferences.ts';
import type { Terms } from './records.ts';

/** The address at which anyone joins or watches a game. A query, since a chat's preview needs the server to see it. */
export const gameLink = (id: string): string => nearby.link(`?game=${id}`);

/** Plain HTTP and most desktops have no share sheet. */
export const canShare = (): boolean => 'share' in navigator;

export function shareInvitation({ id, rules }: OnlineGame): void {
  const text = t.online.invite.message({ game: t.game.names[readRules(rules).variant] });
  // Closing the sheet is a rejection too, and the screen has other ways to pass the link on.
  navigator.share({ text, url: gameLink(id) }).catch(() => undefined);
}

/** Makes a game for whoever opens its link, or for the account named `opponent`, and goes to it. */
export async function invite(terms: Terms, opponent?: string): Promise<Failure | undefined> {
  const body = { ...terms, rules: rulesToPropose(terms.rated), opponent };
  const { data, failure } = await asPlayer(() => resultOf(api.POST('/api/v1/games', { body })));
  if (failure) return failure;
  navigate('online', data.id);
  if (!opponent && canShare() && matchMedia('(pointer: coarse)').matches) shareInvitation(data);
}
