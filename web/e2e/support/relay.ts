import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** One device's line to the server. It can be cut or go silent, which a browser's offline mode cannot do to a socket. */
export class Relay {
  #state: 'open' | 'cut' | 'silent' = 'open';
  readonly #sockets = new Set<Socket>();
  readonly #server = createServer((socket) => this.#accept(socket));

  /** `target` is asked for each connection, so the server may move. */
  private constructor(private readonly target: () => string) {}

  static async to(target: () => string): Promise<Relay> {
    const relay = new Relay(target);
    await once(relay.#server.listen(0, '127.0.0.1'), 'listening');
    return relay;
  }

  get port(): number {
    return (this.#server.address() as AddressInfo).port;
  }

  /** Both ends learn of it at once. */
  cut(): void {
    this.#state = 'cut';
    for (const socket of this.#sockets) socket.destroy();
  }

  /** As in a tunnel: nothing gets through, and nobody is told. */
  silence(): void {
    this.#state = 'silent';
    for (const socket of this.#sockets) socket.unpipe();
  }

  restore(): void {
    if (this.#state === 'silent') this.cut();
    this.#state = 'open';
  }

  async close(): Promise<void> {
    this.cut();
    await once(this.#server.close(), 'close');
  }

  #accept(near: Socket): void {
    if (this.#state === 'cut') return void near.destroy();
    const far = connect(Number(new URL(this.target()).port), '127.0.0.1');
    for (const [socket, other] of [
      [near, far],
      [far, near],
    ] as const) {
      this.#sockets.add(socket.setNoDelay());
      socket.on('error', () => socket.destroy());
      socket.on('close', () => {
        this.#sockets.delete(socket);
        other.end();
      });
      if (this.#state === 'open') socket.pipe(other);
    }
  }
}
