<!-- The reply that the best move invites, and what is wrong with it. -->
<script lang="ts">
  import { printMove } from '../../services/narration/wording.ts';
  import { sentences } from '../../shared/i18n/format.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Section from '../../widgets/study/Section.svelte';
  import { describeCause, showsHarm } from '../../widgets/study/verdicts.ts';
  import type { Trap } from './traps.ts';

  let { trap, onshow }: { trap: Trap; onshow: (moves: string[], words: string) => void } = $props();

  const { ply, reply, better, why } = $derived(trap);
  const moves = $derived({ move: printMove(ply.text), reply: printMove(reply) });
  const words = $derived(
    sentences(
      t.analysis.naturalReply(moves),
      describeCause(why, ply.after.turn),
      t.review.better({ move: printMove(better) }),
    ),
  );
</script>

<Section title={t.analysis.trap}>
  <div>
    <p>{words}</p>
    <Button onclick={() => onshow([ply.text, ...(showsHarm(why) ? why.moves : [reply])], words)}>
      {t.analysis.showTrap}
    </Button>
  </div>
</Section>

<style>
  div {
    display: grid;
    gap: 8px;
    padding: 0 8px 8px;
    font-size: 0.875rem;
  }
</style>
