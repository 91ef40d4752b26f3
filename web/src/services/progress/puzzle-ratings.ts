import data from '../../../../content/puzzles.json?raw';

let ratings: Map<string, number> | undefined;

/** Nothing for a puzzle that this release does not have. */
export function ratingOfPuzzle(id: string): number | undefined {
  const all = (): { id: string; rating: number }[] => JSON.parse(data);
  ratings ??= new Map(all().map(({ id, rating }) => [id, rating]));
  return ratings.get(id);
}
