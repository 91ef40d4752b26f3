<!-- A bar across the top, or a rail down the side of a phone held sideways. -->
<script lang="ts">
  import Menu from '@lucide/svelte/icons/menu';
  import Settings from '@lucide/svelte/icons/settings';
  import { currentGame } from '../services/current-game/current-game.ts';
  import { masterData } from '../services/engine/master-data.svelte.ts';
  import { t } from '../shared/i18n/messages.svelte.ts';
  import { currentRoute, href } from '../shared/router/router.svelte.ts';
  import Button from '../shared/ui/Button.svelte';
  import Dialog from '../shared/ui/Dialog.svelte';
  import { LazyDialog } from '../shared/ui/lazy-dialog.svelte.ts';
  import { readRules, STANDARD } from '../shared/wasm/rules.ts';
  import { navigationPlace } from './navigation.ts';
  import NavLink from './NavLink.svelte';
  import OnlineBadge from './OnlineBadge.svelte';
  import PointsButton from './PointsButton.svelte';
  import { screensAt } from './screens.ts';

  const place = $derived(navigationPlace());
  const settings = new LazyDialog(
    () => import('./SettingsDialog.svelte'),
    () => masterData.state === 'ready',
  );
  const { variant } = $derived(readRules(currentGame().game.start.rules));
  const gameName = $derived(
    currentRoute().screen === 'play' && variant !== STANDARD
      ? t.game.names[variant]
      : t.app.gameName,
  );
  let menuOpen = $state(false);
  const close = () => (menuOpen = false);
</script>

<header>
  <svelte:element
    this={place === 'menu' ? 'a' : 'div'}
    class="brand"
    href={place === 'menu' ? href('play') : undefined}
  >
    <img src="./icon.svg" alt="" width="32" height="32" />
    <span class="words"><b>Merels</b> <small class="soft">{gameName}</small></span>
  </svelte:element>
  <nav aria-label={t.app.navigation}>
    {#if place === 'header'}<div class="sections">
        {#each screensAt('section') as screen (screen.id)}<NavLink {screen} look="header" />{/each}
      </div>{/if}
    {#each screensAt('tool') as screen (screen.id)}<NavLink {screen} look="header" />{/each}
  </nav>
  <Button variant="quiet" icon={Settings} label={t.settings.title} onclick={settings.open} />
  {#if place === 'menu'}
    <span class="menu">
      <Button variant="quiet" icon={Menu} label={t.app.menu} onclick={() => (menuOpen = true)} />
      <OnlineBadge />
    </span>
  {/if}
  <PointsButton />
</header>

{#if settings.Content}
  <settings.Content onclose={settings.close} />
{:else if menuOpen}
  <Dialog title={t.app.menu} onclose={close}>
    <div>
      {#each screensAt('section') as screen (screen.id)}
        <NavLink {screen} look="row" onclick={close} />
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding: 0 8px;
  }

  .brand {
    container: brand / inline-size;
    display: flex;
    flex: 1;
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
    font-size: 0.6875rem;
  }

  /* The words give way to the buttons, first the game's name and then ours. */
  @container brand (max-width: calc(41px + 6rem)) {
    small {
      display: none;
    }
  }

  @container brand (max-width: calc(41px + 3.9rem)) {
    .words {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  .menu {
    position: relative;
    display: flex;
  }

  nav {
    display: flex;
    justify-content: end;
  }

  @media (min-width: 56.25em) and (min-height: 521px) {
    header {
      flex-wrap: nowrap;
      gap: 6px;
      padding: 6px clamp(8px, 8vw - 64px, 24px);
      border-bottom: 1px solid var(--edge);
    }

    /* The words give way before the sections take a second row. */
    .brand {
      flex: 0 1000000 calc(42px + 8.5rem);
    }

    nav {
      flex: 1 1 auto;
      align-items: center;
    }

    .sections {
      display: flex;
      flex-wrap: wrap;
      gap: 0 2px;
      margin-inline: clamp(0px, 8vw - 72px, 24px) auto;
    }
  }

  @media (orientation: landscape) and (max-height: 520px) {
    header {
      --pill-direction: column;
      --pill-padding: 6px;
      flex-flow: column;
      padding-block: 4px 8px;
      padding-inline: 4px 0;
      overflow-y: auto;
    }

    .brand {
      flex: none;
      justify-content: center;
    }

    nav {
      flex: 1 0 auto;
      flex-direction: column;
    }
  }
</style>
