// Master and the reviewer, from `crates/wasm`. They take their time, so only the worker calls them.

export { initSync as initEngine, installMasterData, Master, Reviewer } from './pkg/engine.js';

export type { Judgement, Outlook, Oversight, ProvenMove, Variation } from './pkg/engine.js';
