<!-- Names a game that is not the standard one, and opens its rules. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import { nameRules } from '../../services/narration/rules.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { LazyDialog } from '../../shared/ui/lazy-dialog.svelte.ts';
  import { STANDARD } from '../../shared/wasm/rules.ts';

  let { rules }: { rules: string } = $props();

  const explanation = new LazyDialog<{ rules: string }>(
    () => import('./RulesDialog.svelte'),
    () => rules !== STANDARD,
  );
</script>

{#if rules !== STANDARD}
  <button
    type="button"
    aria-label={t.game.rulesOf({ game: nameRules(rules) })}
    aria-haspopup="dialog"
    onclick={explanation.open}
  >
    <BookOpen size={14} aria-hidden="true" />{nameRules(rules)}
  </button>
{/if}
{#if explanation.Content}<explanation.Content {rules} onclose={explanation.close} />{/if}

<style>
  /* As tall as a finger needs, in the room of one line. */
  button {
    display: flex;
    align-items: center;
    align-self: start;
    gap: 4px;
    min-height: var(--touch);
    margin-block: calc((1lh - var(--touch)) / 2);
    padding-block: calc((var(--touch) - 1lh) / 2);
    color: var(--accent);
    font-size: 0.78rem;
    font-weight: 650;
    line-height: 1.125rem;
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
