<script lang="ts">
  import { computer } from '../services/current-game/computer.ts';
  import { currentGame } from '../services/current-game/current-game.ts';
  import { masterData, masterDataFor } from '../services/engine/master-data.svelte.ts';
  import { identity } from '../services/identity/identity.svelte.ts';
  import { onlineSummary } from '../services/online/summary.svelte.ts';
  import { t } from '../shared/i18n/messages.svelte.ts';
  import { currentRoute, href } from '../shared/router/router.svelte.ts';
  import { announcements } from '../shared/ui/announcer.svelte.ts';
  import Button from '../shared/ui/Button.svelte';
  import Confirm from '../shared/ui/Confirm.svelte';
  import { fetchAhead } from '../shared/ui/fetch-ahead.svelte.ts';
  import InTurn from '../shared/ui/InTurn.svelte';
  import Problem from '../shared/ui/Problem.svelte';
  import Toasts from '../shared/ui/Toasts.svelte';
  import Header from './Header.svelte';
  import { navigationPlace } from './navigation.ts';
  import ScreenHost from './ScreenHost.svelte';
  import { SCREENS } from './screens.ts';
  import { rememberScroll } from './scroll.ts';
  import TabBar from './TabBar.svelte';

  const route = $derived(currentRoute());
  const place = $derived(`${route.entry} ${route.path}`);
  const screen = $derived(SCREENS.find(({ id }) => id === route.screen));
  const viewer = $derived(screen?.personal ? identity.id : '');
  const subtitle = $derived(screen && screen.id !== 'play' ? screen.title() : t.app.gameName);
  const title = $derived(
    onlineSummary.turns > 0 ? `${t.app.yourTurn(onlineSummary)} · Merels` : `Merels · ${subtitle}`,
  );

  let main: HTMLElement;
  let shown = currentRoute().screen;

  // A new screen starts at its top, for eyes and for screen readers, as a new page would.
  $effect(() => {
    if (route.screen === shown) return;
    shown = route.screen;
    main.scrollTo(0, 0);
    main.focus({ preventScroll: true });
  });

  $effect(() => {
    void place;
    return rememberScroll(main);
  });

  for (const { early, load } of SCREENS)
    if (early) fetchAhead(load, () => masterData.state === 'ready');

  // Another game's data comes once that game is on the board.
  const rules = $derived(currentGame().game.start.rules);
  $effect(() => {
    if (masterData.state === 'ready' && masterDataFor(rules).state === 'waiting')
      void computer.worker.loadMaster(rules).catch(() => undefined);
  });
</script>

<svelte:head><title>{title}</title></svelte:head>

<div class="app">
  <InTurn><Header /></InTurn>
  <main tabindex="-1" bind:this={main}>
    {#if screen}
      {#key `${screen.id} ${viewer}`}<InTurn>
          <ScreenHost {screen} path={route.path} />
        </InTurn>{/key}
    {:else}
      <Problem title={t.app.notFound} text={t.app.notFoundText}>
        <Button variant="primary" href={href('play')}>{t.app.backToGame}</Button>
      </Problem>
    {/if}
  </main>
  {#if navigationPlace() === 'tabs'}<InTurn><TabBar /></InTurn>{/if}
</div>

<Toasts />
<Confirm />
<div class="visually-hidden" role="log" aria-live="polite" aria-label={t.app.announcements}>
  {#each announcements.lines as { id, text } (id)}<p>{text}</p>{/each}
</div>

<style>
  .app {
    position: fixed;
    inset: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    display: flex;
    flex-direction: column;
  }

  /* Screens size themselves against this with `cqw` and `cqh`, and it is what scrolls. */
  main {
    position: relative;
    flex: 1;
    container: screen / size;
    overflow: hidden auto;
    outline: none;
  }

  @media (orientation: landscape) and (max-height: 520px) {
    .app {
      flex-direction: row;
    }
  }
</style>
