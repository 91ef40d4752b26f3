import type { Component } from 'svelte';
import { t, withAllMessages } from '../i18n/messages.svelte.ts';
import { fetchAhead } from './fetch-ahead.svelte.ts';
import { toasts } from './toasts.svelte.ts';

type DialogComponent<Props> = Component<Props & { onclose: () => void }>;

/** A dialog of the first screen whose code is no part of the first visit. */
export class LazyDialog<Props = object> {
  /** What to draw, while it is open. */
  Content = $state<DialogComponent<Props>>();

  /** `idle` says when it may be fetched ahead. Make it in a component. */
  constructor(
    private readonly load: () => Promise<{ default: DialogComponent<Props> }>,
    idle: () => boolean,
  ) {
    fetchAhead(() => withAllMessages(load()), idle);
  }

  readonly open = (): void => {
    withAllMessages(this.load()).then(
      (loaded) => (this.Content = loaded.default),
      () => toasts.show(t.app.screenFailedText, { tone: 'problem' }),
    );
  };

  readonly close = (): void => {
    this.Content = undefined;
  };
}
