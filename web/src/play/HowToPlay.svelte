<!-- The game in three steps. -->
<script lang="ts">
  import { t } from '../messages/play.ts';
</script>

<ol>
  {#each t.steps as [name, text] (name)}
    <li><p><b>{name}.</b> <span class="soft">{text}</span></p></li>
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

  li::before {
    content: counter(step);
    flex: none;
    width: 22px;
    height: 22px;
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
    font-size: 0.75rem;
    font-weight: 700;
    line-height: 22px;
    text-align: center;
  }
</style>
