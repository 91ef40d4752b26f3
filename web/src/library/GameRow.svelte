<!-- One game: its last position and its result, leading to its review. -->
<script lang="ts">
  import Share2 from '@lucide/svelte/icons/share-2';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { href } from '../app/router.svelte.ts';
  import Board from '../board/Board.svelte';
  import { menOf } from '../board/view.ts';
  import { t as playText } from '../messages/play.ts';
  import { t as studyText } from '../messages/study.ts';
  import { openSubject } from '../study/open-subject.ts';
  import ShareDialog from '../study/ShareDialog.svelte';
  import type { Subject } from '../study/subject.ts';
  import Button from '../ui/Button.svelte';
  import type { Row } from './rows.ts';

  let { row, ondelete }: { row: Row; ondelete: () => void } = $props();

  const id = $props.id();
  const address = $derived(row.address);
  let subject = $state.raw<Subject>();
  let sharing = $state(false);
  const position = $derived(subject?.plies.at(-1)?.after ?? subject?.start);

  // A game that cannot be opened gets no picture, and its review says why.
  $effect(() => {
    Promise.resolve(address)
      .then(openSubject)
      .then(
        (opened) => (subject = opened),
        () => undefined,
      );
  });
</script>

<li class="card">
  <a href={href('review', address)}>
    <span class="picture" aria-hidden="true">
      <Board men={position ? menOf(position) : {}} coordinates={false} />
    </span>
    <span class="words" {id}>
      <b class={row.fate}>
        {#each row.titles as title, index (index)}{index > 0 ? ' – ' : ''}<bdi>{title}</bdi>{/each}
      </b>
      <small class="soft">{row.details.join(' · ')}</small>
    </span>
  </a>
  <Button
    variant="quiet"
    icon={Share2}
    label={studyText.share}
    aria-describedby={id}
    disabled={!subject}
    onclick={() => (sharing = true)}
  />
  <Button
    variant="quiet"
    icon={Trash}
    label={playText.discard}
    aria-describedby={id}
    onclick={ondelete}
  />
  {#if sharing && subject && position}
    <ShareDialog {subject} {position} onclose={() => (sharing = false)} />
  {/if}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    padding-right: 2px;
  }

  a {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 10px;
    min-width: 0;
    padding: 6px 0 6px 6px;
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }

  .picture {
    --radius: 9px;
    flex: none;
    width: 64px;
  }

  .words {
    display: grid;
    gap: 2px;
    min-width: 0;
    line-height: 1.25;
  }

  b,
  small {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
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
