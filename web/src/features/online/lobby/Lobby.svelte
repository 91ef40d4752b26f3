<script lang="ts">
  import CloudOff from '@lucide/svelte/icons/cloud-off';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { onMount } from 'svelte';
  import { describeFailure } from '../../../services/identity/failures.ts';
  import { identity } from '../../../services/identity/identity.svelte.ts';
  import { myGames } from '../../../services/online/my-games.svelte.ts';
  import { t } from '../../../shared/i18n/messages.svelte.ts';
  import { href } from '../../../shared/router/router.svelte.ts';
  import Button from '../../../shared/ui/Button.svelte';
  import Notice from '../../../shared/ui/Notice.svelte';
  import Page from '../../../shared/ui/Page.svelte';
  import GuestName from '../GuestName.svelte';
  import BlockedPlayers from './BlockedPlayers.svelte';
  import FindOpponent from './FindOpponent.svelte';
  import MyGames from './MyGames.svelte';
  import { OpenGames } from './open-games.svelte.ts';
  import OpenGameList from './OpenGameList.svelte';
  import PlayFriend from './PlayFriend.svelte';

  const open = new OpenGames();

  onMount(() => {
    void myGames.refresh();
    return open.follow();
  });
</script>

<Page title={t.online.title} width="wide">
  {#if open.failure}
    <div role="status">
      <Notice icon={CloudOff} tone="warn">{describeFailure(open.failure)}</Notice>
    </div>
  {/if}
  <div class="columns">
    <div>
      <MyGames />
      <PlayFriend />
      <Button icon={Trophy} href={href('tournaments')}>{t.tournaments.title}</Button>
    </div>
    <div>
      <FindOpponent />
      <OpenGameList {open} />
      {#if !identity.id}<GuestName />{/if}
      <BlockedPlayers />
    </div>
  </div>
</Page>

<style>
  .columns,
  .columns > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 10px;
  }

  @container screen (min-width: 43.75rem) {
    .columns {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 32px;
    }
  }
</style>
