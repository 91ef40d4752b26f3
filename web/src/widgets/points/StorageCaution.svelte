<!-- For whoever has something to lose, unless the browser has promised to keep it. -->
<script lang="ts">
  import { durability } from '../../services/games/durability.svelte.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';

  void durability.check();
</script>

{#if durability.promised === false}<p class="soft">{t.wins.mayBeCleared}</p>{/if}

<style>
  p {
    padding: 0 4px;
    font-size: 0.8125rem;
  }
</style>
