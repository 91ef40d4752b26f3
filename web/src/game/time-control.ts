import * as v from 'valibot';
import { Count } from '../shared/schema/versioned.ts';

export const TimeControlSchema = v.union([
  v.object({ seconds: Count, increment: Count }),
  v.object({ days: Count }),
]);

/** Time for the whole game, with seconds added for each move; or days for each move. */
export type TimeControl = v.InferOutput<typeof TimeControlSchema>;
