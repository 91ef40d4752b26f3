<!-- The main navigation of a phone that is tall enough. A shorter one has the header's menu. -->
<script lang="ts">
  import { t } from '../shared/i18n/messages.svelte.ts';
  import NavLink from './NavLink.svelte';
  import { screensAt } from './screens.ts';

  const tabs = $derived(screensAt('tab').slice(0, 5));
</script>

{#if tabs.length > 1}
  <nav aria-label={t.app.sections}>
    {#each tabs as screen (screen.id)}<NavLink {screen} look="tab" />{/each}
  </nav>
{/if}

<style>
  nav {
    display: none;
    padding: 4px 8px 2px;
    border-top: 1px solid var(--edge);
    background: var(--card);
  }

  @media (max-width: 56.2em) and (min-height: 43.75em) {
    nav {
      display: flex;
    }
  }
</style>
