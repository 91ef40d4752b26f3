<script lang="ts">
  import { route } from '../app/router.svelte.ts';
  import SubjectLoader from '../study/SubjectLoader.svelte';
  import Review from './Review.svelte';
</script>

<SubjectLoader address={route.rest}>
  {#snippet children(subject)}<Review {subject} />{/snippet}
</SubjectLoader>
