import { loadAllMessages, setLanguage } from '../src/shared/i18n/messages.svelte.ts';
import './load-wasm.ts';

await setLanguage('en');
await loadAllMessages();
