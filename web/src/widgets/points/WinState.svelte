<!-- What has become of a win, as an icon and a word. -->
<script lang="ts" module>
  export function stateOf({ verdict }: WinRecord): 'waiting' | 'credited' | 'refused' {
    if (!verdict) return 'waiting';
    return verdict.code === 'credited' ? 'credited' : 'refused';
  }
</script>

<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Clock from '@lucide/svelte/icons/clock';
  import X from '@lucide/svelte/icons/x';
  import type { WinRecord } from '../../game/win-record.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';

  let { win }: { win: WinRecord } = $props();

  const Icon = $derived({ waiting: Clock, credited: Check, refused: X }[stateOf(win)]);
</script>

<span><Icon size={12} strokeWidth={2.6} aria-hidden="true" />{t.points.states[stateOf(win)]}</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 3px;
    font-weight: 600;
  }
</style>
