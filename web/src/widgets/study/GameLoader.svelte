<!-- Shows its children for what an address names, or says why there is nothing. -->
<script lang="ts" generics="Content">
  import type { Snippet } from 'svelte';
  import { GameNotFound, StillInPlay, StillRanked } from '../../services/study/load-game.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { href } from '../../shared/router/router.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Problem from '../../shared/ui/Problem.svelte';
  import InPlay from './InPlay.svelte';

  interface Props {
    path: string;
    load: (path: string) => Promise<Content>;
    children: Snippet<[Content]>;
  }

  let { path, load, children }: Props = $props();

  // A task of its own, because loading may ask a question, which `$derived` must not.
  const loading = $derived(Promise.resolve(path).then(load));
</script>

{#await loading then content}
  {#key content}{@render children(content)}{/key}
{:catch error}
  {#if error instanceof StillRanked}
    <Problem title={t.study.stillRanked} text={t.study.stillRankedText}>
      <Button variant="primary" href={href('play')}>{t.app.backToGame}</Button>
    </Problem>
  {:else if error instanceof StillInPlay}
    <InPlay />
  {:else}
    <Problem
      title={t.study.cannotOpen}
      text={error instanceof GameNotFound ? error.message : String(error)}
    >
      <Button variant="primary" href={href('games')}>{t.app.screens.games}</Button>
    </Problem>
  {/if}
{/await}
