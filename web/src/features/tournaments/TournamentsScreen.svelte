<!-- `#/tournaments` is the list, and under it are `new`, `join/CODE`, `ID` and `ID/projector`. -->
<script lang="ts">
  import { identity } from '../../services/identity/identity.svelte.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { href, type ScreenProps } from '../../shared/router/router.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Problem from '../../shared/ui/Problem.svelte';
  import Join from './Join.svelte';
  import NewTournament from './NewTournament.svelte';
  import TournamentList from './TournamentList.svelte';
  import TournamentPage from './TournamentPage.svelte';

  let { path }: ScreenProps = $props();

  const [first = '', second = ''] = $derived(path.split('/'));
</script>

{#if identity.noApi}
  <Problem title={t.online.noServer} text={t.online.noServerText}>
    <Button variant="primary" href={href('play')}>{t.app.backToGame}</Button>
  </Problem>
{:else if first === 'new'}
  <NewTournament />
{:else if first === 'join' && second}
  {#key second}<Join code={second} />{/key}
{:else if first && first !== 'join'}
  {#key first}<TournamentPage id={first} projector={second === 'projector'} />{/key}
{:else}
  <TournamentList />
{/if}
