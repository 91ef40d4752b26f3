<!-- The main navigation of a phone that is tall enough. A shorter one has the header's menu. -->
<script lang="ts">
  import { t } from '../messages/app.ts';
  import NavLink from './NavLink.svelte';
  import { screensAt } from './screens.ts';

  const tabs = screensAt('tab');
</script>

{#if tabs.length > 1}
  <nav aria-label={t.sections}>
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

  @media (max-width: 899px) and (min-height: 700px) {
    nav {
      display: flex;
    }
  }
</style>
