// For the server's answers that are kept on the device, and so must be checked when read again.

import * as is from '../storage/checks.ts';
import { RANKED_LEVELS } from '../storage/game-record.ts';

const isWinCounts: is.Check = (value) =>
  is.isObject(value) && RANKED_LEVELS.every((level) => is.isCount(value[level]));

const isStanding: is.Check = (value) =>
  is.isObject(value) &&
  is.nullOr(is.isCount)(value.rank) &&
  is.isCount(value.points) &&
  isWinCounts(value.wins);

export const isEntry: is.Check = (value) =>
  is.isObject(value) && is.isText(value.name) && isStanding(value);

export const isMe: is.Check = (value) =>
  is.isObject(value) &&
  isEntry(value) &&
  is.isText(value.id) &&
  isStanding(value.week) &&
  is.isFlag(value.hidden) &&
  is.isCount(value.recovery_codes_left);
