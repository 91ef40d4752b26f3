import type { DayTotal } from '../../api/types.ts';
import { DAY_MS } from '../../game/clock.ts';

/** A new player's chart spans a week, so that its one step has something to stand on. */
const FEWEST_DAYS = 7;

export interface Chart {
  /** The days at its left and right edges. */
  from: string;
  to: string;
  /** The value at its upper edge: a round number, and twice a round number. */
  top: number;
  /** An SVG path in a square of 100, which ends at the right edge. */
  line: string;
  /** The height in that square at which it ends. */
  end: number;
}

const dayOf = (time: number) => Math.floor(time / DAY_MS);
const textOf = (day: number) => new Date(day * DAY_MS).toISOString().slice(0, 10);

const percent = (value: number, from: number, to: number) =>
  +(((value - from) / (to - from)) * 100).toFixed(2);

function roundUp(points: number): number {
  const unit = 10 ** Math.floor(Math.log10(points));
  return unit * ([1, 1.2, 1.6, 2, 3, 4, 6, 8].find((factor) => factor * unit >= points) ?? 10);
}

/** The total rises in the course of each day with a win, and stays level until the next. */
export function chartOf(history: readonly DayTotal[], now: number): Chart {
  const days = history.map(({ date }) => dayOf(Date.parse(date)));
  // The device's clock may be behind the server's.
  const last = Math.max(dayOf(now), days.at(-1) ?? 0);
  const first = Math.min((days[0] ?? last) - 1, last - FEWEST_DAYS);
  const top = roundUp(Math.max(history.at(-1)?.points ?? 0, 10));
  const x = (day: number) => percent(day, first, last);
  const y = (points: number) => +(100 - (points / top) * 100).toFixed(2);
  const steps = history.map(({ points }, index) => {
    const day = days[index] ?? last;
    return `H${x(day - 1)}L${x(day)} ${y(points)}`;
  });
  const [line, end] = [`M0 100${steps.join('')}H100`, y(history.at(-1)?.points ?? 0)];
  return { from: textOf(first), to: textOf(last), top, line, end };
}

/** Ratings lie far above 0, so the scale runs between the hundreds on either side of them. */
export function ratingChartOf(
  history: readonly { date: string; rating: number }[],
  now: number,
): Chart & { bottom: number } {
  const days = history.map(({ date }) => dayOf(Date.parse(date)));
  const ratings = history.map(({ rating }) => rating);
  const last = Math.max(dayOf(now), days.at(-1) ?? 0);
  const first = Math.min(days[0] ?? last, last - 1);
  const bottom = Math.floor((Math.min(...ratings) - 1) / 100) * 100;
  const top = Math.ceil((Math.max(...ratings) + 1) / 100) * 100;
  const y = (rating: number) => percent(rating, top, bottom);
  const points = ratings.map(
    (rating, index) => `${percent(days[index] ?? last, first, last)} ${y(rating)}`,
  );
  const [line, end] = [`M${points.join('L')}H100`, y(ratings.at(-1) ?? bottom)];
  return { from: textOf(first), to: textOf(last), top, bottom, line, end };
}
