<!-- Offers the first lesson to someone who has neither learnt nor finished a game here. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { countFinishedGames } from '../../services/games/played.ts';
  import { hasLearnt } from '../../services/progress/lessons.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { href } from '../../shared/router/router.svelte.ts';

  async function isNewcomer(): Promise<boolean> {
    if (hasLearnt()) return false;
    return (await countFinishedGames().catch(() => 0)) === 0;
  }
</script>

{#await isNewcomer() then newcomer}
  {#if newcomer}
    <a href={href('learn', 'placing')}>
      <GraduationCap size={20} aria-hidden="true" />
      <span>{t.play.firstLesson}</span>
      <ChevronRight size={18} aria-hidden="true" />
    </a>
  {/if}
{/await}

<style>
  a {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: var(--touch);
    margin-bottom: 6px;
    padding: 4px 12px;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--accent-wash);
    font-weight: 650;
    line-height: 1.2;
    text-decoration: none;
  }

  span {
    flex: 1;
  }
</style>
