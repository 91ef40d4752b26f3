import type { OnlineGame } from '../../api/types.ts';
import { formatNumber } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { describeTimeControl } from '../narration/time-control.ts';
import { timeControlOf } from './facts.ts';

export function nameOf(player: { name: string | null; guest?: boolean } | null): string {
  return player?.name ?? (player?.guest ? t.online.guest : t.online.formerPlayer);
}

/** A question mark follows a rating that is still provisional. */
export const describeRating = ({
  rating,
  provisional,
}: {
  rating: number;
  provisional: boolean;
}) => (provisional ? t.ratings.provisionalMark({ rating: String(rating) }) : String(rating));

export const describeChange = (change: number): string =>
  (change < 0 ? '−' : '+') + formatNumber(Math.abs(change));

export const describeTerms = (game: OnlineGame): string =>
  [describeTimeControl(timeControlOf(game)), game.rated ? t.online.rated : t.online.casual].join(
    ' · ',
  );
