<!-- A bar across the top, or a rail down the side of a phone held sideways. -->
<script lang="ts">
  import Menu from '@lucide/svelte/icons/menu';
  import Settings from '@lucide/svelte/icons/settings';
  import { t } from '../messages/app.ts';
  import { t as settingsText } from '../messages/settings.ts';
  import PointsButton from '../points/PointsButton.svelte';
  import SettingsDialog from '../settings/SettingsDialog.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import NavLink from './NavLink.svelte';
  import { href } from './router.svelte.ts';
  import { screensAt } from './screens.ts';

  const sections = screensAt('tab', 'menu');
  let dialog = $state<'settings' | 'menu'>();
  const close = () => (dialog = undefined);
</script>

<header>
  <a class="brand" href={href('play')}>
    <img src="./icon.svg" alt="" width="32" height="32" />
    <span class="words"><b>Merels</b> <small class="soft">{t.gameName}</small></span>
  </a>
  <nav aria-label={t.navigation}>
    <div class="sections">
      {#each sections as screen (screen.id)}<NavLink {screen} look="header" />{/each}
    </div>
    {#each screensAt('tool') as screen (screen.id)}<NavLink {screen} look="header" />{/each}
  </nav>
  <Button
    variant="quiet"
    icon={Settings}
    label={settingsText.title}
    onclick={() => (dialog = 'settings')}
  />
  {#if sections.length > 1}
    <span class="menu">
      <Button variant="quiet" icon={Menu} label={t.menu} onclick={() => (dialog = 'menu')} />
    </span>
  {/if}
  <PointsButton />
</header>

{#if dialog === 'settings'}
  <SettingsDialog onclose={close} />
{:else if dialog === 'menu'}
  <Dialog title={t.menu} onclose={close}>
    <div>
      {#each screensAt('tab', 'menu', 'tool') as screen (screen.id)}
        <NavLink {screen} look="row" onclick={close} />
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  header {
    display: flex;
    align-items: center;
    padding: 2px 8px;
  }

  .brand {
    display: flex;
    align-items: center;
    gap: 9px;
    min-width: var(--touch);
    min-height: var(--touch);
    border-radius: var(--radius-small);
    color: inherit;
    text-decoration: none;
  }

  .words {
    display: grid;
    line-height: 1.15;
  }

  b {
    font-size: 1.125rem;
    letter-spacing: -0.02em;
  }

  small {
    overflow: hidden;
    font-size: 0.6875rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  nav {
    display: flex;
    flex: 1;
    justify-content: end;
  }

  .sections {
    display: none;
  }

  @media (min-width: 900px) and (min-height: 521px) {
    header {
      gap: 6px;
      padding: 6px 24px;
      border-bottom: 1px solid var(--edge);
    }

    .sections {
      display: flex;
      gap: 2px;
      margin: 0 auto 0 24px;
    }

    .menu {
      display: none;
    }
  }

  @media (orientation: landscape) and (max-height: 520px) {
    header {
      --pill-direction: column;
      --pill-padding: 6px;
      flex-direction: column;
      padding: 4px 0 8px 4px;
    }

    .brand {
      justify-content: center;
      gap: 0;
    }

    .words {
      width: 0;
      overflow: hidden;
    }

    nav {
      flex-direction: column;
    }
  }
</style>
