<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import { isRankedLevel, OPPONENTS, type OpponentId } from '../../game/game-record.ts';
  import { adaptiveProfile } from '../../services/adaptive/adaptive.ts';
  import { describeStrength, levelsReached } from '../../services/adaptive/strength.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Rich from '../../shared/i18n/Rich.svelte';
  import { levelPoints } from '../../shared/wasm/rules.ts';
  import ChoiceCard from './ChoiceCard.svelte';

  /** Without `ranked`, no level promises points. */
  let { value = $bindable(), ranked }: { value: OpponentId; ranked: boolean } = $props();

  const name = $props.id();
  const BARS = {
    easy: 1,
    normal: 2,
    expert: 3,
    master: 4,
    adaptive: levelsReached(adaptiveProfile()),
  };
</script>

<div role="radiogroup" aria-label={t.newGame.opponent}>
  {#each OPPONENTS as opponent (opponent)}
    <ChoiceCard {name} option={opponent} bind:value>
      {#if opponent === 'friend'}
        <Users size={24} color="var(--accent)" aria-hidden="true" />
      {:else}
        <svg width="24" height="24" aria-hidden="true">
          {#each [1, 2, 3, 4] as bar (bar)}
            <path class={{ lit: bar <= BARS[opponent] }} d="M{bar * 6 - 3} 20v{2 - bar * 4.5}" />
          {/each}
        </svg>
      {/if}
      <span class="words">
        <b>{t.game.opponents[opponent]}</b>
        <small class="soft">{t.newGame.opponentNotes[opponent]}</small>
        {#if opponent === 'adaptive'}<small class="soft">
            {describeStrength(adaptiveProfile())}
          </small>{/if}
      </span>
      {#if ranked && isRankedLevel(opponent)}
        <small class="points">
          <Rich text={t.points.earned({ points: levelPoints(opponent) })} />
        </small>
      {/if}
    </ChoiceCard>
  {/each}
</div>

<style>
  div {
    display: grid;
    gap: 6px;
  }

  path {
    stroke: var(--edge);
    stroke-width: 4;
    stroke-linecap: round;
  }

  .lit {
    stroke: var(--accent);
  }

  .words {
    display: grid;
    flex: 1 1 6rem;
    line-height: 1.25;
  }

  small {
    font-size: 0.8125rem;
  }

  .points {
    color: var(--accent);
    font-weight: 650;
    white-space: nowrap;
  }
</style>
