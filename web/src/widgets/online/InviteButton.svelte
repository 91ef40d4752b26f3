<!-- Makes an invitation in one tap, on the terms that were chosen last. -->
<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import type { Failure } from '../../api/result.ts';
  import { invite } from '../../services/online/inviting.ts';
  import { usualTerms } from '../../services/online/preferences.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import { Submission } from '../../shared/ui/submission.svelte.ts';
  import Refusal from './Refusal.svelte';

  let { variant }: { variant?: 'primary' } = $props();

  const inviting = new Submission<Failure>();
</script>

<Button
  {variant}
  icon={UserPlus}
  aria-busy={inviting.busy}
  onclick={() => inviting.run(() => invite(usualTerms()))}
>
  {t.online.invite.title}
</Button>
<Refusal failure={inviting.failure} />
