<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Printer from '@lucide/svelte/icons/printer';
  import { api } from '../../api/client.ts';
  import type { Failure } from '../../api/result.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import { saveFile } from '../../shared/ui/save-file.ts';
  import { Submission } from '../../shared/ui/submission.svelte.ts';
  import Refusal from '../../widgets/online/Refusal.svelte';

  let { id }: { id: string } = $props();

  const words = $derived(t.tournaments);
  const saving = new Submission<Failure>();

  /** Not a plain link, which with no connection would leave the app for an error page. */
  const save = (name: 'standings.csv' | 'games.pgn') =>
    saving.run(async () => {
      const options = { params: { path: { id } }, parseAs: 'blob' } as const;
      const answer = await api
        .GET(`/api/v1/tournaments/{id}/${name}`, options)
        .catch(() => undefined);
      if (!answer?.data) return { code: 'unreachable' };
      saveFile(name, answer.data.type, answer.data);
    });
</script>

<div class="button-row">
  <Button icon={Printer} onclick={() => print()}>{words.print}</Button>
  <Button icon={Download} onclick={() => save('standings.csv')}>{words.csv}</Button>
  <Button icon={Download} onclick={() => save('games.pgn')}>{words.pgn}</Button>
</div>
<Refusal failure={saving.failure} />
