import { readFileSync } from 'node:fs';
import { initSync, installMasterData } from '../src/wasm/pkg/merels_wasm.js';

// Unit tests use the real rules.
initSync({ module: readFileSync(new URL('../src/wasm/pkg/merels_wasm_bg.wasm', import.meta.url)) });
installMasterData(readFileSync(new URL('../../crates/engine/data/master.bin', import.meta.url)));
