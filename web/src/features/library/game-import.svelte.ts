import { digest } from '../../game/digest.ts';
import { writeLink } from '../../game/link.ts';
import { tagOf } from '../../game/pgn.ts';
import { storedRules } from '../../game/stored-rules.ts';
import { NAME_TAG } from '../../game/tree-pgn.ts';
import { addImports, type ImportRecord } from '../../services/games/imports.ts';
import { identity } from '../../services/identity/identity.svelte.ts';
import { RecordReader, type Reading, type RecordFault } from '../../shared/wasm/records.ts';
import { STANDARD } from '../../shared/wasm/rules.ts';
import { publishChanges } from '../../storage/changes.ts';
import { storageProblem, type StorageProblem } from '../../storage/database.ts';

/** The most games, good and bad, that one import reads. */
export const MOST_GAMES = 10_000;
/** Far more than that many games need. */
export const MOST_BYTES = 100 << 20;
const FAULTS_KEPT = 20;
/** Read in a few milliseconds, so that the page stays alive. */
const CHUNK_BYTES = 64 << 10;

type GameReading = Extract<Reading, { kind: 'game' }>;

export type Note = GameReading['notes'][number];

/** Why an import ended before its input did. */
export type StopReason = 'too-many' | 'too-large' | 'unreadable' | StorageProblem;

/** One import, of files or of pasted text. Each chunk's games are stored before the next is read. */
export class GameImport {
  running = $state(true);
  /** From 0 to 1. */
  progress = $state(0);
  added = $state(0);
  known = $state(0);
  bad = $state(0);
  /** The variations that broke off at something that is no legal move. */
  unread = $state(0);
  faults = $state.raw<{ file: string | undefined; fault: RecordFault }[]>([]);
  /** How many games were read otherwise than as they were written, in each way. */
  notes = $state<Partial<Record<Note, number>>>({});
  /** The rules of the games that are not standard. */
  rules = $state.raw<string[]>([]);
  stopReason = $state<StopReason>();
  /** The address of the first good game. It is a link where the game could not be stored. */
  first = $state<string>();

  readonly #time = Date.now();
  readonly #played: ReadonlyMap<string, string>;
  #order = 0;

  /** `played` gives the address of each of the player's own games and studies by the digest of its PGN. */
  constructor(played: ReadonlyMap<string, string>) {
    this.#played = played;
  }

  /** Never rejects. */
  async run(sources: readonly Blob[]): Promise<void> {
    const bytes = sources.reduce((sum, { size }) => sum + size, 0);
    try {
      for (const source of sources) {
        const file = sources.length > 1 && source instanceof File ? source.name : undefined;
        await this.#read(source, file, bytes);
      }
    } catch {
      this.stopReason = 'unreadable';
    }
    this.running = false;
    if (this.added > 0) publishChanges(identity.id, [{ store: 'imports' }]);
  }

  /** What has been stored stays. */
  stop(): void {
    this.running = false;
  }

  async #read(source: Blob, file: string | undefined, allBytes: number): Promise<void> {
    const reader = new RecordReader();
    try {
      for (let at = 0; this.running && !this.stopReason; at += CHUNK_BYTES) {
        const chunk = new Uint8Array(await source.slice(at, at + CHUNK_BYTES).arrayBuffer());
        const readings = chunk.length > 0 ? reader.feed(chunk) : reader.finish();
        await this.#take(readings, file);
        this.progress += chunk.length / Math.max(allBytes, 1);
        const fatal = readings.some((reading) => reading.kind === 'fault' && reading.fatal);
        if (fatal || chunk.length === 0) return;
        if (at > MOST_BYTES) this.stopReason = 'too-large';
      }
    } finally {
      reader.free();
    }
  }

  async #take(readings: Reading[], file: string | undefined): Promise<void> {
    const room = MOST_GAMES - this.added - this.known - this.bad;
    if (readings.length > room) this.stopReason = 'too-many';
    const games: GameReading[] = [];
    for (const reading of readings.slice(0, room)) {
      if (reading.kind === 'game') games.push(reading);
      else if (++this.bad <= FAULTS_KEPT) this.faults = [...this.faults, { file, fault: reading }];
    }
    if (games[0]) await this.#store(games, games[0]);
  }

  async #store(games: GameReading[], first: GameReading): Promise<void> {
    const records = games.map((game) => this.#recordOf(game));
    try {
      const added = await addImports(records.filter(({ id }) => !this.#played.has(id)));
      this.added += added.length;
      this.known += records.length - added.length;
      this.unread += games.reduce((sum, { unread }) => sum + unread, 0);
      for (const { notes, game } of games) {
        for (const note of notes) this.notes[note] = (this.notes[note] ?? 0) + 1;
        // Such a note names the rule itself.
        const isExplained = notes.includes('played-past-draw') || notes.includes('two-removals');
        if (!isExplained && ![STANDARD, ...this.rules].includes(game.rules))
          this.rules = [...this.rules, game.rules];
      }
      const id = digest(first.pgn);
      this.first ??= this.#played.get(id) ?? `import/${id}`;
    } catch (error) {
      this.stopReason = storageProblem(error);
      this.first ??= writeLink(first.game);
    }
  }

  #recordOf({ game: pgnGame, pgn }: GameReading): ImportRecord {
    return {
      ...storedRules(pgnGame.rules),
      id: digest(pgn),
      pgn,
      imported: this.#time,
      order: this.#order++,
      name: tagOf(pgnGame, NAME_TAG),
      white: tagOf(pgnGame, 'White') ?? null,
      black: tagOf(pgnGame, 'Black') ?? null,
      date: tagOf(pgnGame, 'Date') ?? null,
      result: pgnGame.result ?? null,
      moves: pgnGame.moves.length,
    };
  }
}
