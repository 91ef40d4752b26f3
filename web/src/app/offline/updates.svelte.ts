import { language, t } from '../../shared/i18n/messages.svelte.ts';
import { doWithoutServiceWorker } from '../../shared/ui/fetch-ahead.svelte.ts';
import { toasts } from '../../shared/ui/toasts.svelte.ts';

const TOAST = 'update';

/** Registers the service worker, and offers a new build whenever no game is under way. */
export async function keepForOffline(gameUnderWay: () => boolean): Promise<void> {
  const registration = await register();
  if (!registration) return doWithoutServiceWorker();

  // Nobody has touched this page yet, so a build that was already waiting can come in unasked.
  if (registration.waiting && !gameUnderWay()) activate(registration.waiting);

  let waiting = $state.raw(registration.waiting);
  const follow = () => {
    const worker = registration.installing;
    worker?.addEventListener('statechange', () => {
      waiting = navigator.serviceWorker.controller && registration.waiting;
      // The first one could not store the files.
      if (worker.state === 'redundant' && !registration.active) doWithoutServiceWorker();
    });
  };
  follow();
  registration.addEventListener('updatefound', follow);

  $effect.root(() => {
    $effect(() => {
      const words = { language: language() };
      void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage(words));
      waiting?.postMessage(words);
    });
    $effect(() => {
      const worker = waiting;
      if (!worker || gameUnderWay()) return;
      const action = { label: t.app.update, run: () => activate(worker) };
      toasts.show(t.app.updateReady, { id: TOAST, sticky: true, action });
      return () => toasts.dismiss(TOAST);
    });
  });
  navigator.serviceWorker.addEventListener('message', ({ data }) => {
    if (data === 'other-tabs') toasts.show(t.app.updateNeedsOneTab, { id: TOAST });
  });
}

async function register(): Promise<ServiceWorkerRegistration | undefined> {
  try {
    return import.meta.env.PROD ? await navigator.serviceWorker.register('./sw.js') : undefined;
  } catch {
    return undefined;
  }
}

function activate(worker: ServiceWorker): void {
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  worker.postMessage('activate');
}
