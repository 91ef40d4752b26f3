<script lang="ts">
  import { t } from '../messages/app.ts';
  import { announcements } from '../ui/announcer.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Toasts from '../ui/Toasts.svelte';
  import Header from './Header.svelte';
  import Problem from './Problem.svelte';
  import { href, route } from './router.svelte.ts';
  import { SCREENS } from './screens.ts';
  import TabBar from './TabBar.svelte';

  const screen = $derived(SCREENS.find(({ id }) => id === route.screen));
  const subtitle = $derived(screen && screen.id !== 'play' ? screen.title() : t.gameName);

  let main: HTMLElement;
  let shown = route.screen;

  // A new screen starts at its top, for eyes and for screen readers, as a new page would.
  $effect(() => {
    if (route.screen === shown) return;
    shown = route.screen;
    main.scrollTo(0, 0);
    main.focus({ preventScroll: true });
  });
</script>

<svelte:head><title>Merels · {subtitle}</title></svelte:head>

{#snippet failure()}
  <Problem title={t.screenFailed} text={t.screenFailedText}>
    <Button variant="primary" onclick={() => location.reload()}>{t.reload}</Button>
  </Problem>
{/snippet}

<div class="app">
  <Header />
  <main tabindex="-1" bind:this={main}>
    {#if screen}
      {#await screen.load() then { default: Screen }}
        <svelte:boundary failed={failure} onerror={reportError}><Screen /></svelte:boundary>
      {:catch}
        {@render failure()}
      {/await}
    {:else}
      <Problem title={t.notFound} text={t.notFoundText}>
        <Button variant="primary" href={href('play')}>{t.backToGame}</Button>
      </Problem>
    {/if}
  </main>
  <TabBar />
</div>

<Toasts />
<Confirm />
<div class="visually-hidden" role="log" aria-live="polite" aria-label={t.announcements}>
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
