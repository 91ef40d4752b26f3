<!-- One game: its last position and its result, leading to its review. -->
<script lang="ts">
  import Share2 from '@lucide/svelte/icons/share-2';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { loadGame } from '../../services/study/load-game.ts';
  import type { LoadedGame } from '../../services/study/loaded-game.ts';
  import { labels } from '../../shared/i18n/format.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { href } from '../../shared/router/router.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Thumbnail from '../../widgets/board/Thumbnail.svelte';
  import ShareDialog from '../../widgets/sharing/ShareDialog.svelte';
  import type { Row } from './rows.ts';

  let { row, ondelete }: { row: Row; ondelete: () => void } = $props();

  const id = $props.id();
  const address = $derived(row.address);
  let game = $state.raw<LoadedGame>();
  let sharing = $state(false);
  const position = $derived(game?.plies.at(-1)?.after ?? game?.start);

  // A game that cannot be opened gets no picture, and its review says why.
  $effect(() => {
    Promise.resolve(address)
      .then(loadGame)
      .then(
        (opened) => (game = opened),
        () => undefined,
      );
  });
</script>

<li class="card">
  <a href={href(row.isStudy ? 'analysis' : 'review', address)}>
    <Thumbnail {position} />
    <span class="words" {id}>
      <b class={row.result}>
        {#each row.titles as title, index (index)}{index > 0 ? ' – ' : ''}<bdi>{title}</bdi>{/each}
      </b>
      <small class="soft">{labels(row.game, ...row.details)}</small>
    </span>
  </a>
  {#if !row.isStudy}<Button
      variant="quiet"
      icon={Share2}
      label={t.study.share}
      aria-describedby={id}
      disabled={!game}
      onclick={() => (sharing = true)}
    />{/if}
  <Button
    variant="quiet"
    icon={Trash}
    label={row.isStudy ? t.studies.delete : t.play.discard}
    aria-describedby={id}
    onclick={ondelete}
  />
  {#if sharing && game && position}
    <ShareDialog {game} {position} onclose={() => (sharing = false)} />
  {/if}
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    align-items: center;
    padding-inline-end: 2px;
  }

  a {
    display: flex;
    flex: 1 1 11rem;
    align-items: center;
    gap: 10px;
    min-width: 0;
    padding-block: 6px;
    padding-inline: 6px 0;
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }

  .words {
    display: grid;
    gap: 2px;
    min-width: 0;
    line-height: 1.25;
  }

  b,
  small {
    overflow-wrap: anywhere;
  }

  small {
    font-size: 0.8125rem;
  }

  .won {
    color: var(--good);
  }

  @media (hover: hover) {
    li:has(a:hover) {
      border-color: var(--accent);
    }
  }
</style>
