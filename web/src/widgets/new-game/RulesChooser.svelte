<!-- The six games, and under them the house rules, folded away. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { gameOf, GAMES, houseRulesOf, withGame } from '../../game/variants.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import Disclosure from '../../shared/ui/Disclosure.svelte';
  import { readRules } from '../../shared/wasm/rules.ts';
  import GamePicture from '../how-to-play/GamePicture.svelte';
  import ChoiceCard from './ChoiceCard.svelte';
  import HouseRulesFields from './HouseRulesFields.svelte';

  let { value = $bindable(), onclose }: { value: string; onclose: () => void } = $props();

  const name = $props.id();
  const rules = $derived(readRules(value));
  /** They go along to another game, so they should be seen. */
  const hadHouseRules = untrack(() => houseRulesOf(rules).length > 0);
</script>

<Dialog title={t.variants.choose} {onclose}>
  <div role="radiogroup" aria-label={t.variants.game}>
    {#each GAMES as game (game)}
      <ChoiceCard
        {name}
        option={game}
        bind:value={() => gameOf(rules), (chosen) => (value = withGame(value, chosen))}
      >
        <GamePicture {game} />
        <span>
          <b>{t.game.names[game]}</b> <small class="soft">{t.variants.games[game].brief}</small>
        </span>
      </ChoiceCard>
    {/each}
  </div>
  <Disclosure
    open={hadHouseRules}
    title={t.variants.houseRules({ count: houseRulesOf(rules).length })}
  >
    <HouseRulesFields bind:value />
  </Disclosure>
  {#snippet actions()}
    <Button variant="primary" onclick={onclose}>{t.library.done}</Button>
  {/snippet}
</Dialog>

<style>
  div {
    display: grid;
    gap: 6px;
  }

  span {
    display: grid;
    flex: 1 1 6rem;
    line-height: 1.25;
  }

  small {
    font-size: 0.8125rem;
  }
</style>
