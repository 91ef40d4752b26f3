import { t } from '../messages/library.ts';
import { t as playText } from '../messages/play.ts';
import { deleteImports } from '../storage/imports.ts';
import { digest } from '../study/digest.ts';
import { savePgn } from '../study/subject.ts';
import { announce } from '../ui/announcer.svelte.ts';
import { confirm } from '../ui/confirm.svelte.ts';
import { toasts } from '../ui/toasts.svelte.ts';
import { Importing } from './importing.svelte.ts';
import { deletePlayed, playedPgn, readShelf, type Shelf } from './shelf.ts';

/** The state of the list of games, and all that its buttons do. */
export class Library {
  shelf = $state.raw<Shelf>();
  importing = $state.raw<Importing>();
  #readings = 0;

  async refresh(): Promise<void> {
    const reading = ++this.#readings;
    const shelf = await readShelf();
    if (reading === this.#readings) this.shelf = shelf;
  }

  async import(sources: readonly Blob[]): Promise<void> {
    this.importing?.stop();
    const { played } = this.shelf ?? (await readShelf());
    const digests = played.records.map(
      (record) => [digest(playedPgn(record) ?? ''), record.id] as const,
    );
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is only ever read
    this.importing = new Importing(new Map(digests));
    await this.importing.run(sources);
  }

  exportAll(): void {
    if (!this.shelf) return;
    const { played, imported } = this.shelf;
    const games = [
      ...played.records.flatMap((record) => playedPgn(record) ?? []),
      ...imported.records.map(({ pgn }) => pgn),
    ];
    savePgn('merels-games', games);
    const all = [played, imported].flatMap(({ records, damaged }) => [...records, ...damaged]);
    const left = all.length - games.length;
    if (left > 0) toasts.show(t.damagedLeftOut(left), { tone: 'problem' });
  }

  deletePlayed(id: string): Promise<void> {
    return this.#delete(playText.discardTitle, `${playText.discardText} ${t.pointsStay}`, () =>
      deletePlayed(id),
    );
  }

  deleteImported(ids: readonly string[]): Promise<void> {
    const title = ids.length === 1 ? playText.discardTitle : t.deleteAllTitle(ids.length);
    return this.#delete(title, t.deleteImportedText, () => deleteImports(ids));
  }

  async #delete(title: string, text: string, remove: () => Promise<void>): Promise<void> {
    if (!(await confirm({ title, text, yes: playText.discardYes, danger: true }))) return;
    await remove().then(
      () => announce(t.deleted),
      () => toasts.show(t.notDeleted, { tone: 'problem' }),
    );
    await this.refresh();
    // The button that had the focus has gone with its game.
    document.querySelector('main')?.focus({ preventScroll: true });
  }
}
