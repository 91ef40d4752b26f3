<!-- Offers the first lesson to someone who has neither learnt nor finished a game here. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { href } from '../app/router.svelte.ts';
  import { t } from '../messages/play.ts';
  import { database } from '../storage/database.ts';
  import { readJson } from '../storage/web-storage.ts';
  import { LESSONS_KEY } from './progress-record.ts';

  async function isNewcomer(): Promise<boolean> {
    if (readJson('localStorage', LESSONS_KEY) !== undefined) return false;
    const finished = database().then((store) => store.countFromIndex('games', 'state', 'finished'));
    return (await finished.catch(() => 0)) === 0;
  }
</script>

{#await isNewcomer() then newcomer}
  {#if newcomer}
    <a href={href('learn', 'placing')}>
      <GraduationCap size={20} aria-hidden="true" />
      <span>{t.firstLesson}</span>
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
    padding: 0 12px;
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
