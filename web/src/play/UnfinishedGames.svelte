<!-- The games that a new one replaced, to resume or delete. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import Board from '../board/Board.svelte';
  import { menOf } from '../board/view.ts';
  import { t as words } from '../messages/game.ts';
  import { t } from '../messages/play.ts';
  import { describeDamage, t as storageText } from '../messages/storage.ts';
  import { language } from '../settings/settings.svelte.ts';
  import { storageProblem } from '../storage/database.ts';
  import { deleteGame } from '../storage/games.ts';
  import { saving } from '../storage/saving.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { confirm } from '../ui/confirm.svelte.ts';
  import { toasts } from '../ui/toasts.svelte.ts';
  import { positionOf, type Game } from './game.ts';
  import { session } from './open-session.ts';
  import { unfinishedGames, type Unfinished } from './unfinished.ts';

  const PAGE = 5;

  let { onresume }: { onresume: () => void } = $props();

  let all = $state.raw<Unfinished[]>([]);
  let limit = $state(PAGE);
  const others = $derived(all.filter(({ id }) => id !== session.game.record.id));
  const dates = $derived(new Intl.DateTimeFormat(language(), { day: 'numeric', month: 'short' }));

  const refresh = async () => (all = await unfinishedGames());
  void refresh();

  function resume(game: Game) {
    session.open(game);
    onresume();
  }

  async function discard(id: string) {
    const question = {
      title: t.discardTitle,
      text: t.discardText,
      yes: t.discardYes,
      danger: true,
    };
    if (!(await confirm(question))) return;
    saving.forget(id);
    await deleteGame(id).catch((error: unknown) =>
      toasts.show(storageText.problems[storageProblem(error)], { tone: 'problem' }),
    );
    await refresh();
  }
</script>

{#if others.length > 0}
  <section>
    <h3 class="soft">{t.unfinished}</h3>
    <ul>
      {#each others.slice(0, limit) as entry (entry.id)}
        <li>
          {#if 'game' in entry}
            {const { opponent, moves, updated } = $derived(entry.game.record)}
            <button type="button" onclick={() => resume(entry.game)}>
              <span class="picture" aria-hidden="true">
                <Board men={menOf(positionOf(entry.game))} coordinates={false} />
              </span>
              <span class="words">
                <b>{words.opponents[opponent]}</b>
                <small class="soft">{t.movesPlayed(moves.length)} · {dates.format(updated)}</small>
              </span>
              <span class="resume">{t.resume}</span>
            </button>
          {:else}
            <p class="soft">{describeDamage(entry.damage)}</p>
          {/if}
          <Button
            variant="quiet"
            icon={Trash}
            label={t.discard}
            onclick={() => discard(entry.id)}
          />
        </li>
      {/each}
    </ul>
    {#if others.length > limit}<Button onclick={() => (limit += PAGE)}>{t.more}</Button>{/if}
  </section>
{/if}

<style>
  section,
  ul {
    display: grid;
    gap: 6px;
    padding: 0;
  }

  h3,
  p,
  small {
    font-size: 0.8125rem;
  }

  h3 {
    font-weight: 600;
    letter-spacing: 0;
  }

  li,
  button {
    display: flex;
    align-items: center;
  }

  button,
  p {
    flex: 1;
    gap: 12px;
    padding: 6px 12px 6px 6px;
    border-radius: 12px;
    background: var(--bg);
    text-align: start;
  }

  .picture {
    --radius: 7px;
    width: 52px;
  }

  .words {
    display: grid;
    flex: 1;
    line-height: 1.25;
  }

  .resume {
    color: var(--accent);
    font-size: 0.875rem;
    font-weight: 650;
  }
</style>
