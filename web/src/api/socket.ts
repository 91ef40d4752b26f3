import ReconnectingWebSocket from 'partysocket/ws';
import { isObject } from '../shared/schema/versioned.ts';

/** How long a ping may go unanswered before the connection counts as dead. */
const PONG_TIMEOUT_MS = 4000;

/** After an outage the server gives a clock a second and a tenth of its length. These keep within that. */
const RETRIES = {
  minReconnectionDelay: 300 + Math.random() * 100,
  reconnectionDelayGrowFactor: 1.05,
  maxReconnectionDelay: 10_000,
  connectionTimeout: 8000,
};

/** Where no clock runs, a server that is starting again is spared the crowd. */
const PATIENT_RETRIES = {
  ...RETRIES,
  minReconnectionDelay: 1000 + Math.random() * 2000,
  reconnectionDelayGrowFactor: 1.5,
  maxReconnectionDelay: 30_000,
};

export interface SocketOptions {
  /** Runs before each attempt, and gives the route below `/api/v1/`. Without one the attempt fails. */
  prepare(): Promise<string | undefined>;
  pingEveryMs: number;
  patient?: boolean;
  onmessage(message: Record<string, unknown>): void;
  onconnection?(open: boolean): void;
}

/** Keeps a socket to the API open, through any outage, until the function that it returns is called. */
export function keepSocket(options: SocketOptions): () => void {
  const done = new AbortController();
  const { signal } = done;
  let deadline: ReturnType<typeof setTimeout> | undefined;
  let socket = open();

  async function address(): Promise<string> {
    const route = await options.prepare();
    if (route === undefined) throw new Error('the server cannot be reached');
    return new URL(`api/v1/${route}`, location.href).href.replace(/^http/, 'ws');
  }

  function open(): ReconnectingWebSocket {
    const opened = new ReconnectingWebSocket(
      address,
      [],
      options.patient ? PATIENT_RETRIES : RETRIES,
    );
    opened.onopen = () => {
      options.onconnection?.(true);
      ping();
    };
    opened.onclose = opened.onerror = () => opened === socket && lost();
    opened.onmessage = ({ data }) => {
      heard();
      const message: unknown = JSON.parse(String(data));
      if (isObject(message)) options.onmessage(message);
    };
    return opened;
  }

  function heard() {
    clearTimeout(deadline);
    deadline = undefined;
  }

  function lost() {
    heard();
    if (!signal.aborted) options.onconnection?.(false);
  }

  /** A new one, because the old one would first sit out its wait. */
  function reconnect() {
    lost();
    socket.close();
    socket = open();
  }

  function ping() {
    if (socket.readyState !== socket.OPEN || deadline !== undefined) return;
    socket.send('{"type":"ping"}');
    deadline = setTimeout(reconnect, PONG_TIMEOUT_MS);
  }

  const check = () => (socket.readyState === socket.OPEN ? ping() : reconnect());

  const pings = setInterval(ping, options.pingEveryMs);
  addEventListener('online', check, { signal });
  addEventListener('offline', ping, { signal });
  document.addEventListener('visibilitychange', () => document.hidden || check(), { signal });

  return () => {
    done.abort();
    clearInterval(pings);
    heard();
    socket.close();
  };
}
