<!-- The board as every screen shows it: in the player's language, and by their settings. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Board from '../../board/Board.svelte';
  import { NINE_MENS_MORRIS } from '../../board/geometry.ts';
  import type { Men } from '../../board/types.ts';
  import { settings } from '../../services/settings/settings.svelte.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { toasts } from '../../shared/ui/toasts.svelte.ts';
  import { boardWords } from './board-words.ts';

  interface Props extends Partial<Omit<ComponentProps<typeof Board>, 'words'>> {
    men: Men;
    label?: string;
  }

  let { label, ...board }: Props = $props();
</script>

<Board
  geometry={NINE_MENS_MORRIS}
  words={boardWords(label)}
  coordinates={settings.coordinates && !board.crop}
  onmistype={(name) =>
    toasts.show(t.board.noSuchPoint({ name }), { id: 'no-point', tone: 'problem' })}
  {...board}
/>
