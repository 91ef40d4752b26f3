<!-- A code, to scan or to type. -->
<script lang="ts">
  import { nearby } from '../../../services/online/nearby.svelte.ts';
  import { t } from '../../../shared/i18n/messages.svelte.ts';
  import { href } from '../../../shared/router/router.svelte.ts';
  import CopyField from '../../../widgets/sharing/CopyField.svelte';
  import QrCode from '../../../widgets/sharing/QrCode.svelte';
  import OutOfReach from '../../../widgets/sharing/OutOfReach.svelte';

  /** On a wall, there is nobody to copy its link. */
  let { code, onWall = false }: { code: string; onWall?: boolean } = $props();

  const link = $derived(nearby.link(href('tournaments', `join/${code}`)));

  nearby.look();
</script>

<div class="card">
  <span><QrCode text={link} label={t.online.invite.qrCode} /></span>
  <div>
    <p class="soft">{t.tournaments.organiser.howToJoin({ address: new URL(link).host })}</p>
    <p class="code" translate="no">{code}</p>
  </div>
</div>
<OutOfReach />
{#if !onWall}<CopyField words={t.tournaments.organiser.link} value={link} />{/if}

<style>
  .card {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.5em 0.8em;
    padding: 0.6em;
  }

  span {
    width: min(100%, var(--qr, 9.5em));
  }

  .card div {
    flex: 1 1 9em;
    min-width: 0;
  }

  p {
    font-size: 0.875em;
  }

  .code {
    font-family: ui-monospace, Menlo, Consolas, monospace;
    font-size: var(--code, 1.7em);
    font-weight: 700;
    letter-spacing: 0.06em;
    user-select: all;
  }
</style>
