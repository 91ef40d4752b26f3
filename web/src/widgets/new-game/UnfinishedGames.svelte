<!-- The games that a new one replaced or another device began, to resume or delete. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { positionOf, type Game } from '../../game/game.ts';
  import { currentGame, deleteGame } from '../../services/current-game/current-game.ts';
  import { unfinishedGames, type Unfinished } from '../../services/games/unfinished.ts';
  import { identity } from '../../services/identity/identity.svelte.ts';
  import { describeDamage } from '../../services/narration/damage.ts';
  import { withRulesNamed } from '../../services/narration/rules.ts';
  import { language, t } from '../../shared/i18n/messages.svelte.ts';
  import { oneAtATime } from '../../shared/tasks/one-at-a-time.ts';
  import Button from '../../shared/ui/Button.svelte';
  import { confirm } from '../../shared/ui/confirm.svelte.ts';
  import { toasts } from '../../shared/ui/toasts.svelte.ts';
  import { onChange } from '../../storage/changes.ts';
  import { storageProblem } from '../../storage/database.ts';
  import SavedRow from '../board/SavedRow.svelte';

  const PAGE = 5;

  /** `level` is that of its heading. */
  let { onresume, level = 3 }: { onresume: () => void; level?: 2 | 3 } = $props();

  let all = $state.raw<Unfinished[]>([]);
  let limit = $state(PAGE);
  const others = $derived(all.filter(({ id }) => id !== currentGame().game.record.id));
  const dates = $derived(new Intl.DateTimeFormat(language(), { day: 'numeric', month: 'short' }));

  const refresh = oneAtATime(async () => void (all = await unfinishedGames()));
  $effect(() => void (identity.id, refresh()));
  onMount(() => onChange(({ synced }) => synced && void refresh()));

  function resume(game: Game) {
    currentGame().open(game);
    onresume();
  }

  async function discard(id: string) {
    const question = {
      title: t.play.discardTitle,
      text: t.play.discardText,
      yes: t.play.discardYes,
      danger: true,
    };
    if (!(await confirm(question))) return;

    await deleteGame(id).catch((error: unknown) =>
      toasts.show(t.storage.problems[storageProblem(error)], { tone: 'problem' }),
    );
    await refresh();
  }
</script>

{#if others.length > 0}
  <section>
    <svelte:element this={`h${level}`} class={{ soft: level === 3 }}>
      {t.newGame.unfinished}
    </svelte:element>
    <ul>
      {#each others.slice(0, limit) as entry (entry.id)}
        {const remove = $derived({
          deleteLabel: t.play.discard,
          ondelete: () => discard(entry.id),
        })}
        {#if 'game' in entry}
          {const { opponent, moves, updated } = $derived(entry.game.record)}
          <SavedRow
            position={positionOf(entry.game)}
            title={t.game.opponents[opponent]}
            details={withRulesNamed(
              entry.game.start.rules,
              t.play.movesPlayed({ moves: moves.length }),
              dates.format(updated),
            )}
            action={t.newGame.resume}
            onopen={() => resume(entry.game)}
            {...remove}
          />
        {:else}
          <SavedRow details={describeDamage(entry.damage)} {...remove} />
        {/if}
      {/each}
    </ul>
    {#if others.length > limit}<Button onclick={() => (limit += PAGE)}>
        {t.newGame.more}
      </Button>{/if}
  </section>
{/if}

<style>
  section,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 0;
  }

  .soft:first-child {
    font-size: 0.8125rem;
    font-weight: 600;
    letter-spacing: 0;
  }
</style>
