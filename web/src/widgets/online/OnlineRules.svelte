<!-- The choice of rules for a game online. -->
<script lang="ts">
  import { forRatedGame, gameOf } from '../../game/variants.ts';
  import { chooseRules, chosenRules } from '../../services/settings/chosen-rules.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { readRules } from '../../shared/wasm/rules.ts';
  import RulesRow from '../new-game/RulesRow.svelte';

  let { rated }: { rated: boolean } = $props();

  const rules = $derived(chosenRules());
  const losesHouseRules = $derived(
    rated && ![gameOf(readRules(rules)), forRatedGame(rules)].includes(rules),
  );
</script>

<RulesRow bind:value={chosenRules, chooseRules} note={losesHouseRules && t.variants.ratedRules} />
