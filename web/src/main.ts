import './styles/tokens.css';
import './styles/base.css';
import { mount } from 'svelte';
import App from './app/App.svelte';
import { t } from './messages/app.ts';
import { keepForOffline } from './offline/updates.svelte.ts';
import { loadMasterInBackground } from './play/load-master.ts';
import { openSession } from './play/open-session.ts';
import { startPoints } from './points/start.ts';
import { applySettings } from './settings/settings.svelte.ts';
import { warnWhenNotSaving } from './storage/warn.svelte.ts';
import { loadRules } from './wasm/load.ts';

async function start(): Promise<void> {
  applySettings();
  await loadRules();
  const session = await openSession();
  mount(App, { target: document.body });
  warnWhenNotSaving();
  void startPoints();
  loadMasterInBackground(session);
  void keepForOffline(() => session.underWay);
}

start().catch((error: unknown) => {
  const message = document.createElement('p');
  message.role = 'alert';
  message.textContent = t.cannotStart(String(error));
  document.body.replaceChildren(message);
});
