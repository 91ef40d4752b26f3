// Clocks as they are shown and recorded. The server keeps those of a game online.

import type { TimeControl } from './time-control.ts';

export const DAY_MS = 86_400_000;
/** The clocks start once each side has moved. */
export const FREE_MOVES = 2;

/** A time that was left at some moment, and has been running out since if that moment is given. */
export interface Countdown {
  ms: number;
  since?: number;
}

export const timeLeft = ({ ms, since }: Countdown, now: number): number =>
  Math.max(since === undefined ? ms : ms - Math.max(now - since, 0), 0);

export const fullTime = (control: TimeControl): number =>
  'days' in control ? control.days * DAY_MS : control.seconds * 1000;

/** Whether both players have to stay at the board. */
export const isLive = (control: TimeControl | null): boolean => !!control && 'seconds' in control;

/** The mover's clock after each move, from how long each took. */
export function timesAfterMoves(control: TimeControl, spent: readonly number[]): number[] {
  const times: number[] = [];
  for (const ms of spent) {
    const before = times.at(-FREE_MOVES);
    if (before === undefined || 'days' in control) times.push(fullTime(control));
    else times.push(Math.max(before - ms, 0) + control.increment * 1000);
  }
  return times;
}

const twoDigits = (number: number) => String(number).padStart(2, '0');

function withHours(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours}:${twoDigits(minutes)}:${twoDigits(seconds % 60)}`;
}

/** `1:02:03` or `2:03`. It is rounded up, so that `0:00` means that the time is gone. */
export const clockText = (ms: number): string =>
  withHours(Math.ceil(ms / 1000)).replace(/^0:0?/, '');

/** By the number of moves before them, as a record has its comments. */
export const clockComments = (timesMs: readonly number[]): string[] => [
  '',
  ...timesMs.map((ms) => `[%clk ${withHours(Math.floor(ms / 1000))}]`),
];

/** In PGN, `1/86400` is one move in a day. */
export const timeControlTag = (control: TimeControl): string =>
  'days' in control ? `1/${fullTime(control) / 1000}` : `${control.seconds}+${control.increment}`;
