<!-- On the device that is signed in: shows a code, and then asks about the device that has used it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api } from '../../api/client.ts';
  import { resultOf, type Failure } from '../../api/result.ts';
  import { describeFailure } from '../../services/identity/failures.ts';
  import { nearby } from '../../services/online/nearby.svelte.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { href } from '../../shared/router/router.svelte.ts';
  import { keepAsking } from '../../shared/tasks/keep-asking.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import { Submission } from '../../shared/ui/submission.svelte.ts';
  import { toasts } from '../../shared/ui/toasts.svelte.ts';
  import QrCode from '../../widgets/sharing/QrCode.svelte';
  import OutOfReach from '../../widgets/sharing/OutOfReach.svelte';
  import Digits from './Digits.svelte';

  const PATH = '/api/v1/me/device-link';
  const POLL_MS = 1000;

  let { onclose }: { onclose: () => void } = $props();

  const request = new Submission<Failure>();
  let code = $state<string>();
  let digits = $state<string>();
  let approved = false;

  const offer = () =>
    request.run(async () => {
      const { data, failure } = await resultOf(api.POST(PATH));
      code = data?.code;
      return failure;
    });

  async function look() {
    const offered = code;
    if (!offered) return;
    const { data, failure } = await resultOf(api.GET(PATH));
    if (offered !== code || approved) return;
    if (data) digits = data.digits ?? undefined;
    else if (failure.code === 'no-such-link') code = digits = undefined;
  }

  async function approve(shown: string) {
    // Set first, so that closing meanwhile does not take it back.
    approved = true;
    const send = () => resultOf(api.PUT(PATH, { body: { digits: shown } }));
    approved = await request.run(async () => (await send()).failure);
    if (!approved) return;
    onclose();
    toasts.show(t.deviceLink.approved);
  }

  onMount(() => {
    nearby.look();
    void offer();
    const stop = keepAsking(look, () => POLL_MS);
    return () => {
      stop();
      if (!approved) void resultOf(api.DELETE(PATH));
    };
  });
</script>

<Dialog title={t.deviceLink.offer} {onclose}>
  {#if digits}
    {const shown = $derived(digits)}
    <p role="alert">{t.deviceLink.question}</p>
    <Digits text={shown} />
    <p class="soft">{t.deviceLink.warning}</p>
    <div class="button-row">
      <Button onclick={onclose}>{t.deviceLink.refuse}</Button>
      <Button variant="primary" onclick={() => approve(shown)}>{t.deviceLink.approve}</Button>
    </div>
  {:else if code}
    <p class="soft">{t.deviceLink.howTo}</p>
    <span>
      <QrCode
        text={nearby.link(href('account', `device/${code}`))}
        label={t.online.invite.qrCode}
      />
    </span>
    <Digits text={code} />
    <OutOfReach />
  {:else if !request.busy}
    {#if !request.failure}<p role="alert">{t.deviceLink.expired}</p>{/if}
    <Button variant="primary" onclick={offer}>{t.deviceLink.again}</Button>
  {/if}
  {#if request.failure}<p role="alert">{describeFailure(request.failure)}</p>{/if}
</Dialog>

<style>
  span {
    display: block;
    width: min(100%, 13rem);
    margin-inline: auto;
  }
</style>
