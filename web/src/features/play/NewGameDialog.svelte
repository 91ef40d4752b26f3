<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe';
  import type { SameScreen } from '../../game/game-record.ts';
  import { currentGame, startGame } from '../../services/current-game/current-game.ts';
  import { identity } from '../../services/identity/identity.svelte.ts';
  import { colourOf, sideOptions } from '../../services/narration/sides.ts';
  import { usualTerms } from '../../services/online/preferences.ts';
  import { describeProposal } from '../../services/online/wording.ts';
  import { chooseRules, chosenRules } from '../../services/settings/chosen-rules.ts';
  import { settings } from '../../services/settings/settings.svelte.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { href } from '../../shared/router/router.svelte.ts';
  import { announce } from '../../shared/ui/announcer.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import { STANDARD } from '../../shared/wasm/rules.ts';
  import GameOptionsFields from '../../widgets/new-game/GameOptionsFields.svelte';
  import RulesRow from '../../widgets/new-game/RulesRow.svelte';
  import InviteButton from '../../widgets/online/InviteButton.svelte';
  import SameScreenFields from './SameScreenFields.svelte';
  import UnfinishedGames from '../../widgets/new-game/UnfinishedGames.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const PLAIN: SameScreen = { names: { white: '', black: '' }, clock: null, help: true };
  const { record } = currentGame().game;
  const usual = usualTerms();

  let opponent = $state(record.opponent);
  let side = $state(settings.side);
  let terms = $state(structuredClone(record.sameScreen ?? PLAIN));

  const rules = $derived(chosenRules());
  /** Other rules that are remembered must be seen without scrolling. */
  const rulesFirst = chosenRules() !== STANDARD;
  const sides = $derived([...sideOptions(), { value: 'random', label: t.newGame.random } as const]);

  function chosenTerms(): SameScreen | undefined {
    const { names, clock, help } = $state.snapshot(terms);
    const [white, black] = [names.white.trim(), names.black.trim()];
    const plain = !white && !black && !clock && help;
    return opponent !== 'friend' || plain ? undefined : { names: { white, black }, clock, help };
  }

  function start() {
    Object.assign(settings, { opponent, side });
    startGame({ opponent, side, rules, sameScreen: chosenTerms() });
    announce(t.newGame.gameStarted({ opponent: t.game.opponents[opponent] }));
    onclose();
  }
</script>

{#snippet rulesRow()}
  <RulesRow
    bind:value={chosenRules, chooseRules}
    note={rules !== STANDARD && opponent !== 'friend' && t.variants.noPoints}
  />
{/snippet}

<Dialog title={t.play.newGame} {onclose}>
  {#if rulesFirst}{@render rulesRow()}{/if}
  {#if identity.hasServer}
    <div class="button-row" role="group" aria-label={t.online.title}>
      <InviteButton />
      <Button icon={Globe} href={href('online')}>{t.online.title}</Button>
    </div>
    {#if usual.clock || usual.rated}<p class="soft">
        {t.online.invite.usual({ terms: describeProposal(rules, usual.clock, usual.rated) })}
      </p>{/if}
  {/if}
  <GameOptionsFields
    bind:opponent
    bind:side
    {sides}
    sideLegend={t.newGame.yourSide({ colour: colourOf('white') })}
    ranked={rules === STANDARD}
  >
    {#snippet forTwo()}<SameScreenFields bind:value={terms} open={!!record.sameScreen} />{/snippet}
  </GameOptionsFields>
  {#if !rulesFirst}{@render rulesRow()}{/if}
  {#if currentGame().underWay}<p class="soft">
      {record.sameScreen?.clock ? t.newGame.keptWithClock : t.newGame.keptNote}
    </p>{/if}
  <UnfinishedGames onresume={onclose} />
  {#snippet actions()}
    <Button variant="primary" onclick={start}>{t.newGame.start}</Button>
  {/snippet}
</Dialog>

<style>
  p {
    font-size: 0.8125rem;
  }

  div :global(.button) {
    gap: 6px;
    padding-inline: 4px;
    font-size: 0.875rem;
  }
</style>
