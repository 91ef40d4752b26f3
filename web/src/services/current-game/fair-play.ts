// Help with a ranked game costs its points.

import { positionOf } from '../../game/game.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { confirm } from '../../shared/ui/confirm.svelte.ts';
import type { Position } from '../../shared/wasm/rules.ts';
import { currentGame } from './current-game.ts';

/** Call before any help with the current game. Asks once, and says whether the help may be given. */
export async function allowHelp(): Promise<boolean> {
  const current = currentGame();
  const { id, ranked, result } = current.game.record;
  if (!ranked || result) return true;
  const agreed = await confirm({
    title: t.play.unrankTitle,
    text: t.play.unrankText,
    yes: t.play.unrankYes,
    no: t.play.unrankNo,
  });
  if (!agreed || id !== current.game.record.id) return false;
  if (!current.game.record.result) current.revise({ ranked: false });
  return true;
}

/** Whether the current game stands here, with points at stake. Then advice would be help. */
export function isAtStake(position: Position): boolean {
  const { game, underWay } = currentGame();
  return underWay && game.record.ranked && positionOf(game).fen === position.fen;
}
