<!-- The house rules, each with what it means as it is set. -->
<script lang="ts">
  import { forNewGame, gameOf, houseRulesOf, withHouseRules } from '../../game/variants.ts';
  import { formatNumber } from '../../shared/i18n/format.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Segmented from '../../shared/ui/Segmented.svelte';
  import Slider from '../../shared/ui/Slider.svelte';
  import { readRules, STANDARD, type HouseRules } from '../../shared/wasm/rules.ts';
  import { describeHouseRules } from '../how-to-play/rules-in-words.ts';

  let { value = $bindable() }: { value: string } = $props();

  const TAKES = ['last', 'any', 'free'] as const;
  const LIMITS = [10, 20, 30, 40, 50, 60, 80, 100, 150, 200, Infinity];

  const rules = $derived(readRules(value));
  const words = $derived(t.variants.house);
  const meanings = $derived(describeHouseRules(rules));

  const change = (changes: Partial<HouseRules>) =>
    (value = forNewGame(withHouseRules(value, changes)));

  /** One of the two draws has to stay. */
  const setRepetition = (repetition: boolean) =>
    change({ repetition, draw: rules.draw ?? (repetition ? undefined : readRules(STANDARD).draw) });
</script>

{#snippet toggle(
  rule: 'flying' | 'double' | 'mayReturn' | 'repetition',
  set: (on: boolean) => void,
)}
  <div>
    <Segmented
      legend={words[rule]}
      options={[
        { value: true, label: t.variants.yes },
        { value: false, label: t.variants.no },
      ]}
      bind:value={() => rules[rule], set}
    />
    <p class="soft">{meanings[rule]}</p>
  </div>
{/snippet}

<div class="fields">
  {@render toggle('flying', (flying) => change({ flying }))}
  <div>
    <Segmented
      legend={words.take}
      options={TAKES.map((take) => ({ value: take, label: words.takes[take] }))}
      bind:value={() => rules.take, (take) => change({ take })}
    />
    <p class="soft">{meanings.take}</p>
  </div>
  {@render toggle('double', (double) => change({ double }))}
  {@render toggle('mayReturn', (mayReturn) => change({ mayReturn }))}
  <div>
    <Slider
      label={words.draw}
      steps={LIMITS}
      describe={(moves) => (moves === Infinity ? words.noLimit : formatNumber(moves))}
      bind:value={
        () => rules.draw ?? Infinity,
        (moves) => change({ draw: moves === Infinity ? undefined : moves })
      }
    />
    <p class="soft">{meanings.draw}</p>
  </div>
  {@render toggle('repetition', setRepetition)}
  {#if rules.draw === undefined}<p>{words.needsOneDraw}</p>{/if}
  <Button disabled={houseRulesOf(rules).length === 0} onclick={() => (value = gameOf(rules))}>
    {words.reset}
  </Button>
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
  }

  p {
    font-size: 0.8125rem;
  }

  /* Room for two lines, so that the choices below stay under the finger. */
  .soft {
    min-height: 2lh;
    margin-top: 4px;
  }
</style>
