import { deleteGame } from '../../services/current-game/current-game.ts';
import { deleteRecords } from '../../services/games/deleting.ts';
import { deleteFinished } from '../../services/online/finished-games.ts';
import { savePgn } from '../../services/study/loaded-game.ts';
import { sentences } from '../../shared/i18n/format.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { oneAtATime } from '../../shared/tasks/one-at-a-time.ts';
import { announce } from '../../shared/ui/announcer.svelte.ts';
import { confirm } from '../../shared/ui/confirm.svelte.ts';
import { toasts } from '../../shared/ui/toasts.svelte.ts';
import { GameImport } from './game-import.svelte.ts';
import { digestsOf, playedPgn, readLibrary, type GameLibrary } from './game-library.ts';

/** The state of the list of games, and all that its buttons do. */
export class LibraryController {
  games = $state.raw<GameLibrary>();
  importing = $state.raw<GameImport>();

  readonly refresh = oneAtATime(async () => {
    this.games = await readLibrary();
  });

  async import(sources: readonly Blob[]): Promise<void> {
    this.importing?.stop();
    const { played, online, studies } = this.games ?? (await readLibrary());
    const digests = Object.entries({ game: played, online, study: studies }).flatMap(
      ([kind, { records }]) =>
        records.flatMap((record) =>
          digestsOf(record).map((key) => [key, `${kind}/${record.id}`] as const),
        ),
    );
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is only ever read
    this.importing = new GameImport(new Map(digests));
    await this.importing.run(sources);
  }

  exportAll(): void {
    if (!this.games) return;
    const { played, online, imported, studies } = this.games;
    const games = [
      ...[...played.records, ...online.records, ...studies.records].flatMap(
        (record) => playedPgn(record) ?? [],
      ),
      ...imported.records.map(({ pgn }) => pgn),
    ];
    savePgn('merels-games', games);
    const all = [played, online, imported, studies].flatMap(({ records, damaged }) => [
      ...records,
      ...damaged,
    ]);
    const left = all.length - games.length;
    if (left > 0) toasts.show(t.library.damagedLeftOut({ count: left }), { tone: 'problem' });
  }

  deletePlayed(id: string): Promise<void> {
    return this.#delete(
      t.play.discardTitle,
      sentences(t.play.discardText, t.library.pointsStay),
      () => deleteGame(id),
    );
  }

  deleteOnline(id: string): Promise<void> {
    return this.#delete(t.play.discardTitle, t.library.deleteOnlineText, () => deleteFinished(id));
  }

  deleteStudy(id: string): Promise<void> {
    return this.#delete(t.studies.deleteTitle, t.play.discardText, () =>
      deleteRecords('studies', [id]),
    );
  }

  deleteImported(ids: readonly string[]): Promise<void> {
    const title =
      ids.length === 1 ? t.play.discardTitle : t.library.deleteAllTitle({ count: ids.length });
    return this.#delete(title, t.library.deleteImportedText, () => deleteRecords('imports', ids));
  }

  async #delete(title: string, text: string, remove: () => Promise<void>): Promise<void> {
    if (!(await confirm({ title, text, yes: t.play.discardYes, danger: true }))) return;
    await remove().then(
      () => announce(t.library.deleted),
      () => toasts.show(t.library.notDeleted, { tone: 'problem' }),
    );
    await this.refresh();
    // The button that had the focus has gone with its game.
    document.querySelector('main')?.focus({ preventScroll: true });
  }
}
