import init from './pkg/merels_wasm.js';
import address from './pkg/merels_wasm_bg.wasm?url';

let compiled: Promise<WebAssembly.Module> | undefined;

/** The rules and the engine, downloaded and compiled once for the page and all its workers. */
export function compiledRules(): Promise<WebAssembly.Module> {
  compiled ??= compile();
  return compiled;
}

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.status} for ${address}`);
  // Not `compileStreaming`, which fails on hosts that do not know the type of a `.wasm` file.
  return WebAssembly.compile(await response.arrayBuffer());
}

/** Nothing in `rules.ts` may be called before this has resolved. */
export async function loadRules(): Promise<void> {
  await init({ module_or_path: compiledRules() });
}
