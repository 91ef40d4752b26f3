<!-- How to play, folded away under a board. -->
<script lang="ts">
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { href } from '../../shared/router/router.svelte.ts';
  import Disclosure from '../../shared/ui/Disclosure.svelte';
  import { screenShape } from '../board/shape.ts';
  import HowToPlay from '../how-to-play/HowToPlay.svelte';

  let { open = false }: { open?: boolean } = $props();
</script>

<Disclosure title={t.play.howToPlay} bind:open>
  {#if screenShape() !== 'wide'}<p>{t.play.tagline}</p>{/if}
  <HowToPlay />
  <a href={href('help')}>{t.play.fullRules}</a>
</Disclosure>

<style>
  p {
    margin-bottom: 10px;
  }

  a {
    display: flex;
    align-items: center;
    min-height: var(--touch);
    margin: 0 0 -12px 32px;
    font-weight: 600;
  }
</style>
