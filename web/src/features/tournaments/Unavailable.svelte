<!-- In place of a tournament that has yet to load, or cannot. -->
<script lang="ts">
  import type { Failure } from '../../api/result.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { href } from '../../shared/router/router.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import Problem from '../../shared/ui/Problem.svelte';
  import { describeRefusal } from './wording.ts';

  let { failure }: { failure: Failure | undefined } = $props();
</script>

{#if failure}
  <Problem title={t.tournaments.cannotOpen} text={describeRefusal(failure)}>
    <Button variant="primary" href={href('tournaments')}>{t.tournaments.title}</Button>
  </Problem>
{:else}
  <Page title={t.ranks.loading} width="narrow" />
{/if}
