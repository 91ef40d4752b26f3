import { identity } from '../account/identity.svelte.ts';
import { adaptive } from '../adaptive/adaptive.svelte.ts';
import { t } from '../messages/play.ts';
import { DamagedRecord } from '../storage/checks.ts';
import type { GameResult } from '../storage/game-record.ts';
import { deleteUnlessNewer, readGame } from '../storage/games.ts';
import { saving } from '../storage/saving.svelte.ts';
import { confirm } from '../ui/confirm.svelte.ts';
import { playMove, type Ply, type Step } from '../wasm/rules.ts';
import { Computer } from './computer.svelte.ts';
import { reportEnding, reportPly, reportStep } from './feedback.ts';
import { computerToMove, hasBegun, openGame, positionOf } from './game.ts';
import { revised, undone, withPly, type Game } from './game.ts';

/** The game of this tab. Every change is saved, and stops or starts the computer as it must. */
export class Session {
  readonly computer = new Computer();
  #game: Game;

  constructor(game: Game) {
    this.#game = $state.raw(game);
  }

  get game(): Game {
    return this.#game;
  }

  get underWay(): boolean {
    return hasBegun(this.#game) && !this.#game.record.result;
  }

  /** Puts a new or a saved game on the board. The one it replaces stays saved, if it had begun. */
  open(game: Game): void {
    const { id } = this.#game.record;
    if (id !== game.record.id && !hasBegun(this.#game)) {
      saving.forget(id);
      // An empty game that is left behind does no harm.
      deleteUnlessNewer(this.#game.record).catch(() => undefined);
    }
    this.#change(game);
  }

  /** A person's whole move. */
  play(move: string): void {
    this.#play(playMove(positionOf(this.#game).text, move));
  }

  /** A person's step that waits for its removal. */
  setPending(step: Step | undefined): void {
    if (step) reportStep(positionOf(this.#game).turn, step);
    this.#change(revised(this.#game, { pending: step?.text ?? null }));
  }

  undo(): void {
    const earlier = undone(this.#game);
    if (earlier) this.#change(earlier);
  }

  end(result: GameResult): void {
    if (this.#game.record.result) return;
    this.#change(revised(this.#game, { result, pending: null }));
    reportEnding(this.#game);
    adaptive.learnFrom(this.#game.record);
  }

  /** Call before any help with the game. Asks once, and says whether the help may be given. */
  async allowHelp(): Promise<boolean> {
    const { id, ranked, result } = this.#game.record;
    if (!ranked || result) return true;
    const question = { title: t.unrankTitle, text: t.unrankText, yes: t.unrankYes, no: t.unrankNo };
    if (!(await confirm(question)) || id !== this.#game.record.id) return false;
    if (!this.#game.record.result) this.#change(revised(this.#game, { ranked: false }));
    return true;
  }

  /** Lets the computer move if it is its turn. */
  wakeComputer(): void {
    this.computer.stop();
    if (!computerToMove(this.#game)) return;
    void this.computer.takeTurn(this.#game, (ply) => this.#play(ply));
  }

  /** Takes over what another tab has done in this game. */
  async catchUp(): Promise<void> {
    const stored = await this.#readStored();
    const ours = this.#game.record;
    if (stored?.record.id !== ours.id || stored.record.revision < ours.revision) return;
    // Two tabs can make the same revision at once; the one that was stored holds.
    if (stored.record.revision === ours.revision && stored.record.updated === ours.updated) return;
    this.#game = stored;
    saving.keepInTab(stored.record);
    this.wakeComputer();
  }

  async #readStored(): Promise<Game | undefined> {
    const stored = await readGame(this.#game.record.id).catch(() => undefined);
    try {
      return openGame(stored);
    } catch (error) {
      // This tab's copy is whole, so it plays on from that.
      if (error instanceof DamagedRecord) return undefined;
      throw error;
    }
  }

  #play(ply: Ply): void {
    this.#change(withPly(this.#game, ply, identity.latest().me?.id));
    reportPly(ply);
    reportEnding(this.#game);
    adaptive.learnFrom(this.#game.record);
  }

  #change(game: Game): void {
    this.#game = game;
    void saving.save(game.record).then((written) => (written ? undefined : this.catchUp()));
    this.wakeComputer();
  }
}
