<!-- The game in three steps. -->
<script lang="ts">
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Rich from '../../shared/i18n/Rich.svelte';
</script>

<ol>
  {#each Object.values(t.play.steps) as step (step)}
    <li><p class="soft"><Rich text={step()} /></p></li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 8px;
    padding: 0;
    counter-reset: step;
  }

  li {
    display: flex;
    gap: 10px;
    counter-increment: step;
  }

  p :global(b) {
    color: var(--ink);
  }

  li::before {
    content: counter(step);
    flex: none;
    width: 1.375rem;
    height: 1.375rem;
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
    font-size: 0.75rem;
    font-weight: 700;
    line-height: 1.375rem;
    text-align: center;
  }

  li:lang(fa)::before {
    content: counter(step, persian);
  }
</style>
