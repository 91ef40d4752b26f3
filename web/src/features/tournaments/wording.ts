import type { Failure } from '../../api/result.ts';
import type { BoardResult, Tournament } from '../../api/types.ts';
import { describeFailure } from '../../services/identity/failures.ts';
import { describeTimeControl } from '../../services/narration/time-control.ts';
import { nameOnlineRules } from '../../services/online/wording.ts';
import { formatDigits, formatNumber, labels } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';

export function describeFormat(tournament: Tournament): string {
  const { system, rules, clock, two_games: twoGames, over_the_board: wooden } = tournament;
  const words = t.tournaments;
  return labels(
    words.systems[system],
    nameOnlineRules(rules, false),
    wooden ? words.onWood : describeTimeControl(clock),
    twoGames && words.twoGames,
  );
}

export function describeProgress({ status, current, rounds, standings }: Tournament): string {
  if (status === 'over') return t.tournaments.over;
  if (!current) return t.tournaments.entered({ count: standings.length });
  return t.tournaments.roundOf({ round: current.round, rounds });
}

/** 2½, as on a wall chart. */
export function printPoints(points: number): string {
  const whole = Math.floor(points);
  return points === whole ? formatNumber(whole) : `${whole > 0 ? formatNumber(whole) : ''}½`;
}

export const printResult = (result: BoardResult): string =>
  result === '1/2-1/2'
    ? '½–½'
    : formatDigits(result.replaceAll(/(?<=\d)-/g, '–').replaceAll('-', '−'));

/** A name here is freer than an account's, and so is refused in other words. */
export const describeRefusal = (failure: Failure): string =>
  describeFailure(failure, t.tournaments.refusals);
