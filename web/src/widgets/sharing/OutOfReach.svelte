<!-- Beside a link that other devices cannot open, how to start the server so that they can. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { nearby } from '../../services/online/nearby.svelte.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Notice from '../../shared/ui/Notice.svelte';
</script>

{#if nearby.isOutOfReach}
  <Notice icon={TriangleAlert} tone="warn">
    {t.online.invite.localAddress}
    <code dir="ltr" translate="no">merels serve <span>--listen</span> 0.0.0.0:9124</code>
  </Notice>
{/if}

<style>
  code {
    display: block;
  }

  span {
    white-space: nowrap;
  }
</style>
