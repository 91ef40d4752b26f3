import type { Component } from 'svelte';
import { t, withAllMessages } from '../i18n/messages.svelte.ts';
import { toasts } from './toasts.svelte.ts';

type DialogComponent<Props> = Component<Props & { onclose: () => void }>;

/** A dialog of the first screen whose code is no part of the first visit. */
export class LazyDialog<Props = object> {
  /** What to draw, while it is open. */
  Content = $state<DialogComponent<Props>>();

  /**
   * Plain HTTP has no service worker, and the connection may be gone when the dialog is wanted. So it
   * is fetched as soon as `idle` says that nothing more urgent is. Make it in a component.
   */
  constructor(
    private readonly load: () => Promise<{ default: DialogComponent<Props> }>,
    idle: () => boolean,
  ) {
    $effect(() => {
      if (idle()) withAllMessages(load()).catch(() => undefined);
    });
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
