<!-- On the new device: asks with the other's code, and waits until that has confirmed. -->
<script lang="ts">
  import * as v from 'valibot';
  import { api } from '../../api/client.ts';
  import { resultOf, type Failure } from '../../api/result.ts';
  import { randomHex } from '../../game/game-record.ts';
  import { leaveSignIn } from '../../services/identity/coming-back.ts';
  import { afterSignOut, becomeAccount } from '../../services/identity/session.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { versioned } from '../../shared/schema/versioned.ts';
  import { keepAsking } from '../../shared/tasks/keep-asking.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import { Persisted } from '../../storage/persisted.svelte.ts';
  import Digits from './Digits.svelte';
  import Field from './Field.svelte';
  import Form from './Form.svelte';
  import { report } from './form.ts';
  import FormLink from './FormLink.svelte';

  const POLL_MS = 1000;

  let { code }: { code: string } = $props();

  /** It outlasts a reload, after which the same code can be used again here. */
  const asker = new Persisted({
    key: 'merels.device-link',
    area: 'sessionStorage',
    read: versioned(1, { secret: v.string() }),
    initial: () => ({ format: 1 as const, secret: randomHex() + randomHex() }),
  });
  let waiting = $state.raw<{ code: string; name: string; digits: string }>();

  async function ask(typed: string): Promise<Failure | undefined> {
    await afterSignOut();
    asker.store(asker.value);
    const body = { code: typed, secret: asker.value.secret };
    const { data, failure } = await resultOf(api.POST('/api/v1/session/device-link', { body }));
    if (failure) return failure;
    if ('digits' in data) return void (waiting = { code: typed, ...data });
    asker.clear();
    becomeAccount(data);
    leaveSignIn('account');
  }

  const asking = $derived(waiting?.code);
  $effect(() => {
    const typed = asking;
    if (!typed) return;
    let isWanted = true;
    const again = async () => {
      const failure = await ask(typed);
      if (isWanted && failure?.code !== 'no-such-link') return;
      waiting = undefined;
      if (isWanted) report(failure);
    };
    const stop = keepAsking(again, () => POLL_MS);
    return () => ((isWanted = false), stop());
  });
</script>

{#if waiting}
  <Page title={t.deviceLink.signingIn(waiting)} lead={t.deviceLink.confirmThere} width="narrow">
    <Digits text={waiting.digits} />
    <Button onclick={() => (waiting = undefined)}>{t.deviceLink.cancel}</Button>
  </Page>
{:else}
  <Page
    title={t.deviceLink.follow}
    lead={code ? t.deviceLink.scanned : t.deviceLink.whereFrom}
    width="narrow"
  >
    <Form label={t.account.signIn} submit={(value) => ask(value('code'))}>
      <Field name="code" label={t.deviceLink.code} value={code} />
    </Form>
    <FormLink link={t.deviceLink.otherWay} to="sign-in" />
  </Page>
{/if}
