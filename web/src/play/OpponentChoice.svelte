<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import { adaptive } from '../adaptive/adaptive.svelte.ts';
  import { describeStanding, levelsReached } from '../adaptive/standing.ts';
  import { t as words } from '../messages/game.ts';
  import { t } from '../messages/play.ts';
  import { isRankedLevel, OPPONENTS, type Opponent } from '../storage/game-record.ts';
  import { levelPoints } from '../wasm/rules.ts';

  /** Without `ranked`, no level promises points. */
  let { value = $bindable(), ranked = true }: { value: Opponent; ranked?: boolean } = $props();

  const name = $props.id();
  const BARS = {
    easy: 1,
    normal: 2,
    expert: 3,
    master: 4,
    adaptive: levelsReached(adaptive.profile),
  };
</script>

<div role="radiogroup" aria-label={t.opponent}>
  {#each OPPONENTS as opponent (opponent)}
    <label>
      <input type="radio" {name} value={opponent} bind:group={value} />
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
        <b>{words.opponents[opponent]}</b>
        <small class="soft">{t.opponentNotes[opponent]}</small>
        {#if opponent === 'adaptive'}<small class="soft">
            {describeStanding(adaptive.profile)}
          </small>{/if}
      </span>
      {#if ranked && isRankedLevel(opponent)}
        <small class="points">+{levelPoints(opponent)} {t.pointsEarned}</small>
      {/if}
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    gap: 6px;
  }

  label {
    position: relative;
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 7px 12px;
    border-radius: 12px;
    background: var(--bg);
  }

  label:has(:checked) {
    background: var(--accent-wash);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  input:checked {
    border: 2px solid var(--accent);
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
    flex: 1;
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
