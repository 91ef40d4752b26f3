<!-- Asks for the idea, and once that is shown, for the move. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import MoveUpRight from '@lucide/svelte/icons/move-up-right';
  import { t } from '../messages/hints.ts';
  import ToolButton from '../ui/ToolButton.svelte';
  import type { Hint } from './hint.svelte.ts';

  interface Props {
    hint: Hint | undefined;
    disabled: boolean;
    onclick: () => void;
  }

  let { hint, disabled, onclick }: Props = $props();

  const hasMore = $derived(hint?.revealed === false);
</script>

<ToolButton icon={hasMore ? MoveUpRight : Lightbulb} {disabled} {onclick}>
  {hasMore ? t.showMove : t.hint}
</ToolButton>
