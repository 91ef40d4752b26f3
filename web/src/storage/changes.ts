/** Names what was written, so that whoever shows it can read it again. */
export type Change =
  { store: 'games'; id: string; deleted?: boolean } | { store: 'wins' | 'imports' | 'online' };

const CHANNEL = 'merels';
let sender: BroadcastChannel | undefined;

/** Tells every listener, in this tab and in the others. */
export function publishChange(change: Change): void {
  sender ??= new BroadcastChannel(CHANNEL);
  sender.postMessage(change);
}

/** Returns the function that stops listening. */
export function onChange(listener: (change: Change) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = (event: MessageEvent<Change>) => listener(event.data);
  return () => channel.close();
}
