// The rules of the game, from `crates/wasm`. The app asks here and decides nothing for itself.

import type { Side } from './pkg/merels_wasm.js';

export {
  ideaBehind,
  legalSteps,
  levelPoints,
  newestVersion,
  playMove,
  quietLimit,
  readPosition,
  refutation,
  startPosition,
  whyNotBegin,
  whyNotMove,
} from './pkg/merels_wasm.js';

export type {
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
} from './pkg/merels_wasm.js';

export const otherSide = (side: Side): Side => (side === 'white' ? 'black' : 'white');
