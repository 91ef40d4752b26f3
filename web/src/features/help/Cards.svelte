<script lang="ts">
  let { entries }: { entries: Record<string, { title: string; text: string }> } = $props();
</script>

<ul>
  {#each Object.entries(entries) as [key, { title, text }] (key)}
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
    overflow-wrap: anywhere;
    padding: 12px 16px 14px;
  }

  p {
    font-size: 0.9375rem;
  }
</style>
