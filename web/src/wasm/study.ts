// Records and set-ups, from `crates/wasm`, and the types of what the reviewer answers.

import { RecordReader, type Reading } from './pkg/merels_wasm.js';

export { checkSetup, readSetup, RecordReader, writePgn } from './pkg/merels_wasm.js';

export type {
  Cause,
  Judgement,
  Outlook,
  Oversight,
  ProvenMove,
  Reading,
  RecordFault,
  Setup,
  SetupFault,
  Sheet,
  Standing,
  Variation,
} from './pkg/merels_wasm.js';

/** The games of a short text, all at once. */
export function readRecords(text: string): Reading[] {
  const reader = new RecordReader();
  try {
    return [...reader.feed(new TextEncoder().encode(text)), ...reader.finish()];
  } finally {
    reader.free();
  }
}
