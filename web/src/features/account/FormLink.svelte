<!-- The way from one form to another. -->
<script lang="ts">
  import { href } from '../../shared/router/router.svelte.ts';

  let { question, link, to }: { question?: string; link: string; to: string } = $props();
</script>

<p class="soft">{question} <a href={href('account', to)}>{link}</a></p>

<style>
  p {
    margin-bottom: -12px;
    text-align: center;
  }

  a {
    display: inline-flex;
    align-items: center;
    min-height: var(--touch);
    padding: 0 4px;
    font-weight: 600;
  }
</style>
