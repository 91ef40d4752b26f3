// The rules of the game, from `crates/wasm`. The app asks here and decides nothing for itself.

import type { Side } from './pkg/rules.js';

export {
  adaptivePlan,
  adaptiveStep,
  ideaBehind,
  legalSteps,
  levelPoints,
  newestVersion,
  newProfile,
  playMove,
  profileAfter,
  profileFault,
  quietLimit,
  rankedMove,
  readPosition,
  refutation,
  replayMoves,
  startPosition,
  stepOfLevel,
  whyNotBegin,
  whyNotMove,
} from './pkg/rules.js';

export type {
  BadMove,
  Idea,
  IdeaKind,
  Outcome,
  Phase,
  Ply,
  Point,
  Position,
  RankedLevel,
  Reason,
  Refusal,
  Side,
  Step,
} from './pkg/rules.js';

export const SIDES = ['white', 'black'] as const;
export const RANKED_LEVELS = ['easy', 'normal', 'expert'] as const;

export const otherSide = (side: Side): Side => (side === 'white' ? 'black' : 'white');
