// Links for other devices. On the laptop that serves a room, the page's own address is no use to them.

import { api } from '../../api/client.ts';
import { resultOf } from '../../api/result.ts';

const IS_LOCAL = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

class Nearby {
  #addresses = $state.raw<string[]>();

  /** Whether no other device can reach this server. */
  readonly isOutOfReach = $derived(this.#addresses?.length === 0);

  /** Asks again each time, since the laptop may have changed its network. */
  look(): void {
    if (!IS_LOCAL) return;
    void resultOf(api.GET('/api/v1/about')).then(({ data }) => {
      this.#addresses = data?.addresses ?? this.#addresses;
    });
  }

  /** To a place in the app, given as its query or fragment. */
  link(place: string): string {
    return new URL(`./${place}`, this.#addresses?.[0] ?? location.href).href;
  }
}

export const nearby = new Nearby();
