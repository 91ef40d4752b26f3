<!-- For whoever has made a game, until somebody joins: every way to pass it on. -->
<script lang="ts">
  import Share2 from '@lucide/svelte/icons/share-2';
  import type { Failure } from '../../../api/result.ts';
  import type { OnlineGame } from '../../../api/types.ts';
  import { identity } from '../../../services/identity/identity.svelte.ts';
  import type { FollowedGame } from '../../../services/online/followed-game.svelte.ts';
  import { canShare, gameLink, shareInvitation } from '../../../services/online/inviting.ts';
  import { nearby } from '../../../services/online/nearby.svelte.ts';
  import { abortGame } from '../../../services/online/requests.ts';
  import { describeTerms, nameOf } from '../../../services/online/wording.ts';
  import { t } from '../../../shared/i18n/messages.svelte.ts';
  import { redirect } from '../../../shared/router/router.svelte.ts';
  import Button from '../../../shared/ui/Button.svelte';
  import Page from '../../../shared/ui/Page.svelte';
  import { Submission } from '../../../shared/ui/submission.svelte.ts';
  import Refusal from '../../../widgets/online/Refusal.svelte';
  import CopyField from '../../../widgets/sharing/CopyField.svelte';
  import QrCode from '../../../widgets/sharing/QrCode.svelte';
  import GuestName from '../../../widgets/online/GuestName.svelte';
  import Pulse from '../../../widgets/online/Pulse.svelte';
  import OutOfReach from '../../../widgets/sharing/OutOfReach.svelte';

  let { followed, game }: { followed: FollowedGame; game: OnlineGame } = $props();

  const words = $derived(t.online.invite);
  const link = $derived(gameLink(game.id));

  const cancelling = new Submission<Failure>();

  nearby.look();

  async function cancel() {
    if (await cancelling.run(() => followed.apply(abortGame(followed.id)))) redirect('new');
  }
</script>

<Page
  title={game.opponent ? words.challengeTitle({ name: nameOf(game.opponent) }) : words.title}
  lead={describeTerms(game)}
  width="narrow"
>
  <Pulse stalled={followed.connected === false}>
    {game.opponent ? words.waitingForAnswer : words.waiting}
  </Pulse>
  {#if canShare()}
    <Button variant="primary" icon={Share2} onclick={() => shareInvitation(game)}>
      {words.share}
    </Button>
  {/if}
  <CopyField words={words.link} value={link} primary={!canShare()} />
  {#if !game.opponent}
    <div class="card nearby">
      <span><QrCode text={link} label={words.qrCode} /></span>
      <div>
        <p class="soft">{words.nearby}</p>
        <p class="code" translate="no">{game.code}</p>
      </div>
    </div>
  {/if}
  <OutOfReach />
  {#if !identity.id}<GuestName />{/if}
  <p class="soft">{words.mayLeave}</p>
  <Button aria-busy={cancelling.busy} onclick={cancel}>{words.cancel}</Button>
  <Refusal failure={cancelling.failure} />
</Page>

<style>
  .nearby {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 8px 12px;
    padding: 10px;
  }

  span {
    width: min(100%, clamp(132px, 40cqw, 184px));
  }

  .nearby div {
    flex: 1 1 7.5rem;
    min-width: 0;
  }

  p {
    font-size: 0.8125rem;
  }

  .code {
    margin-top: 4px;
    font-family: ui-monospace, Menlo, Consolas, monospace;
    font-size: 1.5rem;
    font-weight: 700;
    letter-spacing: 0.06em;
    user-select: all;
  }
</style>
