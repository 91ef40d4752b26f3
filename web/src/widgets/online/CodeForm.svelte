<!-- Takes the short code of a game or of a tournament. -->
<script lang="ts">
  import { api } from '../../api/client.ts';
  import { resultOf } from '../../api/result.ts';
  import { describeFailure } from '../../services/identity/failures.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { navigate } from '../../shared/router/router.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import { Submission } from '../../shared/ui/submission.svelte.ts';
  import TextField from '../../shared/ui/TextField.svelte';

  const words = $derived(t.online.lobby);
  let typed = $state('');
  const opening = new Submission<string>();

  /** Resolves to what is wrong, if anything. */
  async function open(): Promise<string | undefined> {
    const code = typed.replace(/[^\p{L}\p{N}]/gu, '');
    if (!code) return words.noSuchCode;
    const params = { path: { code } };
    const game = await resultOf(api.GET('/api/v1/invitations/{code}', { params }));
    if (game.data) return void navigate('online', game.data.id);
    if (game.failure.status !== 404) return describeFailure(game.failure);
    const { failure } = await resultOf(api.GET('/api/v1/tournament-codes/{code}', { params }));
    if (failure) return failure.status === 404 ? words.noSuchCode : describeFailure(failure);
    navigate('tournaments', `join/${code.normalize('NFKC').replace(/\W/g, '')}`);
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void opening.run(open);
  }
</script>

<form {onsubmit}>
  <TextField
    label={words.code}
    autocapitalize="characters"
    enterkeyhint="go"
    fault={opening.failure}
    bind:value={typed}
  >
    <Button type="submit" aria-busy={opening.busy}>{words.openCode}</Button>
  </TextField>
</form>
