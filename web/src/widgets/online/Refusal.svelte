<!-- Why a request came to nothing, beside the button that made it. -->
<script lang="ts">
  import type { Failure } from '../../api/result.ts';
  import { describeFailure } from '../../services/identity/failures.ts';

  interface Props {
    failure: Failure | undefined;
    /** What some codes mean for this request. */
    words?: Partial<Record<Failure['code'], string>>;
  }

  let { failure, words }: Props = $props();
</script>

{#if failure}<p role="alert">{words?.[failure.code] ?? describeFailure(failure)}</p>{/if}

<style>
  p {
    grid-column: 1 / -1;
    order: 1;
    color: var(--bad);
    font-size: 0.875rem;
    font-weight: 600;
  }
</style>
