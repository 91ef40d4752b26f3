<!-- Why a request came to nothing, beside the button that made it. -->
<script lang="ts">
  import type { Failure } from '../../api/result.ts';
  import { describeFailure, type FailureWords } from '../../services/identity/failures.ts';

  interface Props {
    failure: Failure | undefined;
    words?: FailureWords;
  }

  let { failure, words }: Props = $props();
</script>

{#if failure}<p role="alert">{describeFailure(failure, words)}</p>{/if}

<style>
  p {
    grid-column: 1 / -1;
    order: 1;
    color: var(--bad);
    font-size: 0.875rem;
    font-weight: 600;
  }
</style>
