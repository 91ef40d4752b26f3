<!-- One game: what sets it apart, a position to try that in, and all its rules. -->
<script lang="ts">
  import type { GameId } from '../../game/variants.ts';
  import { startGame } from '../../services/current-game/current-game.ts';
  import { chooseRules } from '../../services/settings/chosen-rules.ts';
  import { settings } from '../../services/settings/settings.svelte.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { href, navigate } from '../../shared/router/router.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import RulesInForce from '../../widgets/how-to-play/RulesInForce.svelte';
  import { GAME_DIAGRAMS } from './diagrams.ts';
  import GameLinks from './GameLinks.svelte';
  import LiveDiagram from './LiveDiagram.svelte';

  let { game }: { game: GameId } = $props();

  const words = $derived(t.variants.games[game]);

  function play() {
    chooseRules(game);
    startGame({ opponent: settings.opponent, side: settings.side, rules: game });
    navigate('play');
  }
</script>

<Page title={t.game.names[game]} lead={words.brief}>
  <p>{words.about}</p>
  <div class="diagram">
    <p class="soft">{words.task}</p>
    <LiveDiagram {...GAME_DIAGRAMS[game]} rules={game} label={t.game.names[game]} />
  </div>
  <div class="button-row">
    <Button variant="primary" onclick={play}>{t.variants.play}</Button>
    <Button href={href('help', 'games')}>{t.variants.allHelp}</Button>
  </div>
  <h2>{t.variants.rules}</h2>
  <RulesInForce rules={game} />
  <h2>{t.help.sections.games}</h2>
  <GameLinks except={game} />
</Page>

<style>
  .diagram {
    display: grid;
    grid-template-columns: minmax(0, 400px);
    justify-content: center;
    gap: 8px;
  }
</style>
