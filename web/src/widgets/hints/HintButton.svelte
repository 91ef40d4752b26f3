<!-- Asks for the idea, and once that is shown, for the move. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import MoveUpRight from '@lucide/svelte/icons/move-up-right';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import ToolButton from '../../shared/ui/ToolButton.svelte';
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
  {hasMore ? t.hints.showMove : t.hints.hint}
</ToolButton>
