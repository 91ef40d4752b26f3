import type { Plugin } from 'vite';

/** Starts the download of the rules beside the script's, not after it. */
export function preloadRules(): Plugin {
  return {
    name: 'merels:preload-rules',
    apply: 'build',
    transformIndexHtml: (_html, { bundle = {} }) =>
      Object.keys(bundle)
        .filter((file) => /rules_bg.*\.wasm$/.test(file))
        .map((file) => ({
          tag: 'link',
          attrs: { rel: 'preload', as: 'fetch', crossorigin: true, href: `./${file}` },
          injectTo: 'head',
        })),
  };
}
