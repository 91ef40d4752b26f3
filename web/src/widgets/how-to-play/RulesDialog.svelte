<script lang="ts">
  import { gameOf } from '../../game/variants.ts';
  import { nameRules } from '../../services/narration/rules.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { href } from '../../shared/router/router.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import { readRules } from '../../shared/wasm/rules.ts';
  import RulesInForce from './RulesInForce.svelte';

  let { rules, onclose }: { rules: string; onclose: () => void } = $props();
</script>

<Dialog title={nameRules(rules)} {onclose}>
  <RulesInForce {rules} />
  <Button href={href('help', `games/${gameOf(readRules(rules))}`)}>{t.variants.more}</Button>
</Dialog>
