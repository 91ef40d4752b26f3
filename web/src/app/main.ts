import './styles/tokens.css';
import './styles/base.css';
import { mount } from 'svelte';
import { openCurrentGame } from '../services/current-game/current-game.ts';
import { loadMasterInBackground } from '../services/current-game/load-master.ts';
import { identity } from '../services/identity/identity.svelte.ts';
import { startPoints } from '../services/points/start.ts';
import { applySettings, chosenLanguage } from '../services/settings/settings.svelte.ts';
import { warmUpFormats } from '../shared/i18n/format.ts';
import { setLanguage } from '../shared/i18n/messages.svelte.ts';
import { currentRoute } from '../shared/router/router.svelte.ts';
import { guardAgainstDoubleTaps } from '../shared/ui/double-tap.ts';
import { drawInTurns } from '../shared/ui/turns.ts';
import { loadRules } from '../shared/wasm/load.ts';
import App from './App.svelte';
import { keepForOffline } from './offline/updates.svelte.ts';
import { startOnline } from './online/start.svelte.ts';
import { followLanguage, followParameters } from './parameters.ts';
import { warnWhenNotSaving } from './storage-warning.svelte.ts';
import { followPerson } from './sync/start.svelte.ts';

async function start(): Promise<void> {
  followLanguage();
  applySettings();
  const downloads = Promise.all([loadRules(), setLanguage(chosenLanguage())]);
  setTimeout(warmUpFormats);
  await downloads;
  const person = identity.id;
  const current = await openCurrentGame();
  followParameters();
  startOnline();
  followPerson(person);
  await drawInTurns(() => mount(App, { target: document.body }));
  document.getElementById('splash')?.remove();
  guardAgainstDoubleTaps();
  warnWhenNotSaving();
  void startPoints();
  loadMasterInBackground(current);
  void keepForOffline(
    () => current.underWay || ['new', 'online', 'tournaments'].includes(currentRoute().screen),
  );
}

function showFailure(error: unknown): void {
  document.querySelectorAll('#splash, .app').forEach((part) => part.remove());
  const notice = document.getElementById('cannot-start');
  notice?.append(String(error));
  notice?.removeAttribute('hidden');
}

// The style sheet decides, because it is read even by a browser that cannot run this script.
function startIfSupported(): boolean {
  const oldBrowser = document.getElementById('old-browser');
  if (oldBrowser && getComputedStyle(oldBrowser).display !== 'none') return false;
  oldBrowser?.remove();
  start().then(() => document.getElementById('cannot-start')?.remove(), showFailure);
  return true;
}

// WebKit may run the script before the style sheet applies.
if (!startIfSupported()) addEventListener('load', startIfSupported);
