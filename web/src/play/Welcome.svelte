<!-- Fills the place of the move list until there is a move. -->
<script lang="ts">
  import { t } from '../messages/play.ts';
  import Button from '../ui/Button.svelte';

  let { onchange }: { onchange: () => void } = $props();
</script>

<div class="card">
  <p class="title" aria-hidden="true">{t.title}</p>
  <p class="soft">{t.tagline}</p>
  <span><Button onclick={onchange}>{t.chooseOpponent}</Button></span>
</div>

<style>
  div {
    display: grid;
    place-content: center;
    gap: 4px;
    height: 100%;
    padding: 0 16px;
    container-type: size;
    overflow: hidden;
    text-align: center;
  }

  .title {
    font-size: 1.5rem;
    font-weight: 720;
    letter-spacing: -0.025em;
  }

  span {
    margin-top: 12px;
  }

  @container (max-height: 150px) {
    span {
      display: none;
    }
  }

  @container (max-height: 70px) {
    p {
      display: none;
    }
  }
</style>
