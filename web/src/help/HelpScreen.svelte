<script lang="ts">
  import { href, route } from '../app/router.svelte.ts';
  import { t as advice } from '../messages/advice.ts';
  import { t as app } from '../messages/app.ts';
  import { t } from '../messages/help.ts';
  import { t as play } from '../messages/play.ts';
  import HowToPlay from '../play/HowToPlay.svelte';
  import Button from '../ui/Button.svelte';
  import Folding from '../ui/Folding.svelte';
  import Cards from './Cards.svelte';
  import Legend from './Legend.svelte';
  import Rules from './Rules.svelte';

  const SECTIONS = ['rules', 'legend', 'tips', 'questions', 'about'] as const;

  function reveal(section: string) {
    const heading = document.getElementById(`help-${section}`);
    heading?.scrollIntoView();
    heading?.focus({ preventScroll: true });
  }

  $effect(() => reveal(route.rest));
</script>

{#snippet heading(section: (typeof SECTIONS)[number])}
  <h2 id="help-{section}" tabindex="-1">{t.sections[section]}</h2>
{/snippet}

<article>
  <div>
    <h1>{play.title}</h1>
    <p class="tagline soft">{play.tagline}</p>
  </div>
  <div class="card summary"><HowToPlay /></div>
  <nav aria-label={t.contents}>
    {#each SECTIONS as section (section)}
      <Button href={href('help', section)} onclick={() => reveal(section)}>
        {t.sections[section]}
      </Button>
    {/each}
  </nav>

  {@render heading('rules')}
  <Rules />
  {@render heading('legend')}
  <Legend />
  {@render heading('tips')}
  <Cards entries={advice.tips} />
  {@render heading('questions')}
  <div class="questions">
    {#each advice.questions as [question = '', answer], index (index)}
      <Folding title={question}><p class="soft">{answer}</p></Folding>
    {/each}
  </div>
  {@render heading('about')}
  <h3>{advice.historyTitle}</h3>
  <p class="soft">{advice.history}</p>
  <h3>{advice.skillsTitle}</h3>
  <Cards entries={advice.skills} />
  <p class="back"><Button variant="primary" href={href('play')}>{app.backToGame}</Button></p>
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    max-width: 800px;
    margin: 0 auto;
    padding: clamp(16px, 5cqw, 48px) 16px 32px;
    font-size: 1rem;
    line-height: 1.55;
  }

  h1 {
    font-size: clamp(1.9rem, 7cqw, 2.75rem);
    font-weight: 740;
    letter-spacing: -0.03em;
  }

  .tagline {
    margin: 4px 0 6px;
    font-size: clamp(1rem, 3cqw, 1.2rem);
  }

  .summary {
    padding: 16px;
    line-height: 1.4;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    font-size: 0.875rem;
  }

  h2 {
    margin-top: 28px;
    outline: none;
    font-size: 1.5rem;
    scroll-margin-top: 16px;
  }

  h3 {
    margin-top: 4px;
    font-size: 1.0625rem;
  }

  .questions {
    display: grid;
    gap: 8px;
  }

  .back {
    margin-top: 20px;
    text-align: center;
  }
</style>
