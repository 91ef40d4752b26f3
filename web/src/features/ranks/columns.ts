/** Someone on a leaderboard. */
export interface Ranked {
  rank: number | null;
  name: string;
}

export interface Column<Entry> {
  title: string;
  /** For screen readers, where the title alone says too little. */
  label?: string;
  text: (entry: Entry) => string;
}
