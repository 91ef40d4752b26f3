<!-- Names, a clock and help for two players, folded away: a beginner needs none of them. -->
<script lang="ts">
  import type { SameScreen } from '../../game/game-record.ts';
  import { sideName } from '../../services/narration/sides.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Disclosure from '../../shared/ui/Disclosure.svelte';
  import Segmented from '../../shared/ui/Segmented.svelte';
  import TextField from '../../shared/ui/TextField.svelte';
  import { SIDES } from '../../shared/wasm/rules.ts';
  import ClockChoice from '../../widgets/clock/ClockChoice.svelte';

  let { value = $bindable(), open }: { value: SameScreen; open: boolean } = $props();
</script>

<Disclosure title={t.sameScreen.title} {open}>
  <div class="fields">
    <div class="button-row">
      {#each SIDES as side (side)}
        <TextField
          label={sideName(side)}
          placeholder={t.sameScreen.name}
          maxlength={32}
          bind:value={value.names[side]}
        />
      {/each}
    </div>
    <ClockChoice bind:value={value.clock} />
    <Segmented
      legend={t.sameScreen.help}
      options={[
        { value: true, label: t.choices.on },
        { value: false, label: t.choices.off },
      ]}
      bind:value={value.help}
    />
  </div>
</Disclosure>

<style>
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
  }
</style>
