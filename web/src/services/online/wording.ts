import type { OnlineGame } from '../../api/types.ts';
import { areKnownRules } from '../../game/stored-rules.ts';
import type { TimeControl } from '../../game/time-control.ts';

import { formatRating, labels } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { readRules, STANDARD } from '../../shared/wasm/rules.ts';
import { nameRules } from '../narration/rules.ts';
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
}) =>
  provisional ? t.ratings.provisionalMark({ rating: formatRating(rating) }) : formatRating(rating);

/** An account's rating. A guest may take any name, so one who has is marked as a guest. */
export function describeStanding(seat: OnlineGame['white']): string | undefined {
  if (seat?.guest) return seat.name ? t.online.guest : undefined;
  if (!seat || seat.rating === null) return undefined;
  return describeRating({ ...seat, rating: seat.rating });
}

export const describeChoice = (clock: TimeControl | null, rated: boolean): string =>
  labels(describeTimeControl(clock), rated ? t.online.rated : t.online.casual);

/** None for the standard game. The repetition rule is part of every rated game, and goes unsaid. */
export function nameOnlineRules(rules: string, rated: boolean): string | undefined {
  if (!areKnownRules(rules)) return t.online.unknownRules;
  const named = rated ? readRules(rules).variant : rules;
  return named === STANDARD ? undefined : nameRules(named);
}

/** What a game by these rules that is yet to be made would be. */
export const describeProposal = (
  rules: string,
  clock: TimeControl | null,
  rated: boolean,
): string => labels(nameOnlineRules(rules, rated), describeChoice(clock, rated));

/** With the standing of the `opponent`, if one is given. */
export function describeTerms(game: OnlineGame, opponent: OnlineGame['white'] = null): string {
  const standing = describeStanding(opponent);
  const who = standing && !opponent?.guest ? t.ratings.now({ rating: standing }) : standing;
  return labels(who, describeProposal(game.rules, timeControlOf(game), game.rated));
}
