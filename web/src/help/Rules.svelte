<script lang="ts">
  import { sideName } from '../messages/game.ts';
  import { t } from '../messages/help.ts';
  import { levelPoints, quietLimit } from '../wasm/rules.ts';
  import { DIAGRAMS } from './diagrams.ts';
  import LiveDiagram from './LiveDiagram.svelte';

  const [first, second] = $derived([sideName('white'), sideName('black')]);
</script>

{#snippet rule(title: string, text: string, position?: string)}
  <div class={['rule', { illustrated: position }]}>
    <div>
      <h3>{title}</h3>
      <p class="soft">{text}</p>
    </div>
    {#if position}<LiveDiagram {position} label={title} />{/if}
  </div>
{/snippet}

{@render rule(t.board.title, t.board.text(first))}
{@render rule(t.placing.title, t.placing.text, DIAGRAMS.placing)}
{@render rule(t.mills.title, t.mills.text, DIAGRAMS.mills)}
{@render rule(t.moving.title, t.moving.text, DIAGRAMS.moving)}
{@render rule(t.flying.title, t.flying.text, DIAGRAMS.flying)}
{@render rule(t.winning.title, t.winning.text(first, second), DIAGRAMS.winning)}
{@render rule(t.draw.title, t.draw.text(quietLimit()))}
{@render rule(
  t.ranked.title,
  t.ranked.text(levelPoints('easy'), levelPoints('normal'), levelPoints('expert')),
)}
<p class="soft">{t.ranked.ranks}</p>
<p class="soft">{t.ranked.checking}</p>

<style>
  .rule {
    display: grid;
    gap: 14px 32px;
    margin-bottom: 12px;
  }

  .illustrated {
    grid-template-columns: minmax(0, 400px);
    margin-bottom: 0;
  }

  h3 {
    margin-bottom: 6px;
    font-size: 1.0625rem;
  }

  /* 328 pixels keep a diagram's points large enough for a finger. */
  @container screen (min-width: 620px) {
    .illustrated {
      grid-template-columns: 1fr 328px;
    }
  }
</style>
