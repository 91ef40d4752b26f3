<!-- The board as every screen shows it: in the player's language, and by their settings. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Board from '../../board/Board.svelte';
  import { GEOMETRIES } from '../../board/geometry.ts';
  import type { Men } from '../../board/types.ts';
  import { settings } from '../../services/settings/settings.svelte.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { toasts } from '../../shared/ui/toasts.svelte.ts';
  import type { Board as BoardName } from '../../shared/wasm/rules.ts';
  import { boardWords } from './board-words.ts';

  interface Props extends Partial<Omit<ComponentProps<typeof Board>, 'words' | 'geometry'>> {
    men: Men;
    /** The board of the standard game, unless another is named. */
    board?: BoardName;
    label?: string;
  }

  let { label, board = 'nine', ...rest }: Props = $props();
</script>

<Board
  geometry={GEOMETRIES[board]}
  words={boardWords(label)}
  coordinates={settings.coordinates && !rest.crop}
  onmistype={(name) =>
    toasts.show(t.board.noSuchPoint({ name }), { id: 'no-point', tone: 'problem' })}
  {...rest}
/>
