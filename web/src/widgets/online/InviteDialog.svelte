<!-- An invitation with every choice: the rules, the clock, the side, a rating, and whom it is for. -->
<script lang="ts">
  import Man from '../../board/Man.svelte';
  import type { Failure } from '../../api/result.ts';
  import { identity } from '../../services/identity/identity.svelte.ts';
  import { colourOf, sideOptions } from '../../services/narration/sides.ts';
  import { invite } from '../../services/online/inviting.ts';
  import { prefer, usualTerms } from '../../services/online/preferences.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import Segmented from '../../shared/ui/Segmented.svelte';
  import { Submission } from '../../shared/ui/submission.svelte.ts';
  import TextField from '../../shared/ui/TextField.svelte';
  import type { Side } from '../../shared/wasm/rules.ts';
  import ClockChoice from '../clock/ClockChoice.svelte';
  import OnlineRules from './OnlineRules.svelte';
  import RatedChoice from './RatedChoice.svelte';
  import Refusal from './Refusal.svelte';

  /** `opponent` is the name of the account that it challenges. */
  let { opponent, onclose }: { opponent?: string; onclose: () => void } = $props();

  const terms = $state(usualTerms());
  let typed = $state('');
  const name = $derived(opponent ?? (typed.trim() || undefined));
  const sides = $derived([...sideOptions(), { value: 'random', label: t.newGame.random } as const]);
  const inviting = new Submission<Failure>();

  function send() {
    const invitation = $state.snapshot(terms);
    // A challenge's terms are for that one player.
    if (!name) prefer({ invitation });
    void inviting.run(() => invite(invitation, name));
  }
</script>

<Dialog
  title={opponent ? t.online.invite.challengeTitle({ name: opponent }) : t.online.invite.title}
  {onclose}
>
  <OnlineRules rated={terms.rated} />
  <ClockChoice bind:value={terms.clock} />
  <Segmented
    legend={t.newGame.yourSide({ colour: colourOf('white') })}
    options={sides}
    bind:value={terms.side}
  >
    {#snippet picture(value: Side | 'random')}
      {#if value !== 'random'}<Man side={value} size="18px" />{/if}
    {/snippet}
  </Segmented>
  {#if identity.id}<RatedChoice bind:value={terms.rated} />{/if}
  {#if !opponent}
    <TextField
      label={t.online.invite.opponent}
      placeholder={t.online.invite.anyone}
      autocapitalize="none"
      enterkeyhint="send"
      onkeydown={({ key }) => key === 'Enter' && send()}
      bind:value={typed}
    />
  {/if}
  {#snippet actions()}
    <Button variant="primary" aria-busy={inviting.busy} onclick={send}>
      {name ? t.online.invite.challenge : t.online.invite.create}
    </Button>
    <Refusal
      failure={inviting.failure}
      words={{ 'not-allowed': t.online.invite.cannotChallenge }}
    />
  {/snippet}
</Dialog>
