<script lang="ts">
  import { untrack } from 'svelte';
  import type { Failure } from '../../../api/result.ts';
  import { t } from '../../../shared/i18n/messages.svelte.ts';
  import Button from '../../../shared/ui/Button.svelte';
  import { Submission } from '../../../shared/ui/submission.svelte.ts';
  import TextField from '../../../shared/ui/TextField.svelte';
  import { describeRefusal } from '../wording.ts';

  interface Props {
    name: string;
    rename: (name: string) => Promise<Failure | undefined>;
    ondone: () => void;
  }

  let { name, rename, ondone }: Props = $props();

  let typed = $state(untrack(() => name));
  const saving = new Submission<Failure>();

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (await saving.run(() => rename(typed))) ondone();
  }
</script>

<form {onsubmit}>
  <TextField
    label={t.tournaments.name}
    fault={saving.failure && describeRefusal(saving.failure)}
    bind:value={typed}
  >
    <Button type="submit" aria-busy={saving.busy}>{t.tournaments.organiser.rename}</Button>
  </TextField>
</form>
