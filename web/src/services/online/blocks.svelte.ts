import { api } from '../../api/client.ts';
import { resultOf, type ApiResult } from '../../api/result.ts';
import type { OnlinePlayer } from '../../api/types.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { announce } from '../../shared/ui/announcer.svelte.ts';
import { confirm } from '../../shared/ui/confirm.svelte.ts';
import { toasts } from '../../shared/ui/toasts.svelte.ts';
import { describeFailure } from '../identity/failures.ts';
import { myGames } from './my-games.svelte.ts';
import { nameOf } from './wording.ts';

const ROUTE = '/api/v1/blocks/{player}';
const about = ({ id }: OnlinePlayer) => ({ params: { path: { player: id } } });

/** The players whom this device's player has blocked. */
class Blocks {
  #fetched = $state.raw<{ of: string; players: OnlinePlayer[] }>();

  readonly players = $derived(
    this.#fetched && this.#fetched.of === myGames.playerId ? this.#fetched.players : [],
  );

  has(id: string | undefined): boolean {
    return this.players.some((player) => player.id === id);
  }

  async refresh(): Promise<void> {
    const of = myGames.playerId;
    if (!of) return;
    const { data } = await resultOf(api.GET('/api/v1/blocks'));
    if (data) this.#fetched = { of, players: data.players };
  }

  /** Asks first. */
  async block(player: OnlinePlayer): Promise<void> {
    const words = t.online.blocks;
    const title = words.askTitle({ name: nameOf(player) });
    if (!(await confirm({ title, text: words.askText, yes: words.block, danger: true }))) return;
    await this.#change(resultOf(api.PUT(ROUTE, about(player))), words.blocked);
  }

  unblock(player: OnlinePlayer): Promise<void> {
    return this.#change(resultOf(api.DELETE(ROUTE, about(player))), t.online.blocks.unblocked);
  }

  async #change(request: Promise<ApiResult<unknown>>, done: string): Promise<void> {
    const { failure } = await request;
    if (failure) toasts.show(describeFailure(failure), { tone: 'problem' });
    else announce(done);
    await this.refresh();
  }
}

export const blocks = new Blocks();
