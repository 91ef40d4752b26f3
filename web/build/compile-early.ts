import type { Plugin } from 'vite';

/** Has Chrome compile the first screen's functions as they arrive, off the page's thread. */
export function compileEarly(): Plugin {
  return {
    name: 'merels:compile-early',
    apply: 'build',
    generateBundle: {
      // The hint must be the first line, and Vite puts code above any banner.
      order: 'post',
      handler(_options, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk' && file.isEntry)
            file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      },
    },
  };
}
