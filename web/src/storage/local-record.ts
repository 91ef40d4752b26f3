import { DamagedRecord, isObject } from './checks.ts';
import { readJson, writeJson } from './web-storage.ts';

/** A record in `localStorage` that can be fetched anew, so one that cannot be read counts as none. */
export class LocalRecord<Stored extends { format: number }> {
  constructor(
    readonly key: string,
    private readonly check: (value: unknown) => Stored,
  ) {}

  read(): Stored | undefined {
    try {
      return this.check(readJson('localStorage', this.key));
    } catch (error) {
      if (error instanceof DamagedRecord) return undefined;
      throw error;
    }
  }

  /** Says whether it was stored. What a later release wrote is left untouched. */
  write(record: Stored): boolean {
    const before = readJson('localStorage', this.key);
    if (isObject(before) && Number(before.format) > record.format) return false;
    return writeJson('localStorage', this.key, record);
  }
}
