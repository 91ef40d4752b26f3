<script lang="ts">
  /** Each entry is a title and its text. */
  let { entries }: { entries: string[][] } = $props();
</script>

<ul>
  {#each entries as [title, text] (title)}
    <li class="card">
      <b>{title}</b>
      <p class="soft">{text}</p>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr));
    gap: 8px;
    padding: 0;
    list-style: none;
  }

  li {
    padding: 12px 16px 14px;
  }

  p {
    font-size: 0.9375rem;
  }
</style>
