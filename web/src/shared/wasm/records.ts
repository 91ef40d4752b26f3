// Records and set-ups, from `crates/wasm`.

import { RecordReader, type Reading } from './pkg/records.js';

export { checkSetup, readSetup, RecordReader, writePgn } from './pkg/records.js';

export type {
  Cause,
  GameResult,
  PgnGame,
  Reading,
  RecordFault,
  Setup,
  SetupFault,
} from './pkg/records.js';

/** The games of a short text, all at once. */
export function readRecords(text: string): Reading[] {
  const reader = new RecordReader();
  try {
    return [...reader.feed(new TextEncoder().encode(text)), ...reader.finish()];
  } finally {
    reader.free();
  }
}
