<!-- Shows its children for the game in the address, or says why there is none. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Problem from '../app/Problem.svelte';
  import { href } from '../app/router.svelte.ts';
  import { t as appText } from '../messages/app.ts';
  import { t } from '../messages/study.ts';
  import Button from '../ui/Button.svelte';
  import { NoSubject, openSubject, StillRanked } from './open-subject.ts';
  import type { Subject } from './subject.ts';

  let { address, children }: { address: string; children: Snippet<[Subject]> } = $props();

  // A task of its own, because opening may ask a question, which `$derived` must not.
  const open = (address: string) => Promise.resolve(address).then(openSubject);
  const opening = $derived(open(address));
</script>

{#await opening then subject}
  {#key subject}{@render children(subject)}{/key}
{:catch error}
  {#if error instanceof StillRanked}
    <Problem title={t.stillRanked} text={t.stillRankedText}>
      <Button variant="primary" href={href('play')}>{appText.backToGame}</Button>
    </Problem>
  {:else}
    <Problem title={t.cannotOpen} text={error instanceof NoSubject ? error.message : String(error)}>
      <Button variant="primary" href={href('games')}>{appText.screens.games}</Button>
    </Problem>
  {/if}
{/await}
