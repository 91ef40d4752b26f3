<script lang="ts">
  import { GAMES, type GameId } from '../../game/variants.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { href } from '../../shared/router/router.svelte.ts';
  import GamePicture from '../../widgets/how-to-play/GamePicture.svelte';
  import Tiles from './Tiles.svelte';

  let { except }: { except?: GameId } = $props();
</script>

<Tiles>
  {#each GAMES.filter((game) => game !== except) as game (game)}
    <li>
      <a class="card" href={href('help', `games/${game}`)}>
        <GamePicture {game} />
        <span>
          <b>{t.game.names[game]}</b> <small class="soft">{t.variants.games[game].brief}</small>
        </span>
      </a>
    </li>
  {/each}
</Tiles>

<style>
  a {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 14px;
    height: 100%;
    padding: 10px 12px;
    color: inherit;
    line-height: 1.3;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--accent);
  }

  span {
    display: grid;
    flex: 1 1 7rem;
    overflow-wrap: anywhere;
  }
</style>
