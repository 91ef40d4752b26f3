import { currentGame } from '../../services/current-game/current-game.ts';
import { unfinishedGames } from '../../services/games/unfinished.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { navigate } from '../../shared/router/router.svelte.ts';
import { oneAtATime } from '../../shared/tasks/one-at-a-time.ts';
import { toasts } from '../../shared/ui/toasts.svelte.ts';
import { onChange } from '../../storage/changes.ts';

/** Offers to go on with the latest unfinished game, once, if that has come from another device. */
export function offerArrivals(): void {
  const [arrived, offered] = [new Set<string>(), new Set<string>()];
  const offer = oneAtATime(async () => {
    const [latest] = await unfinishedGames();
    if (!latest || !('game' in latest) || !arrived.has(latest.id) || offered.has(latest.id)) return;
    if (latest.id === currentGame().game.record.id) return;
    offered.add(latest.id);
    const run = () => {
      currentGame().open(latest.game);
      navigate('play');
    };
    toasts.show(t.sync.arrived, { action: { label: t.newGame.resume, run } });
  });
  onChange(({ id, synced, deleted }) => {
    if (!id || !synced || deleted) return;
    arrived.add(id);
    void offer();
  });
}
