import type { Plugin } from 'vite';

/** Has Chromium compile these chunks as they download, and not function by function as they run. */
export function compileHints(chunkNames: string[]): Plugin {
  return {
    name: 'compile-hints',
    generateBundle: {
      // The hint counts only on the first line, and Vite puts its list of preloads above any banner.
      order: 'post',
      handler(_, bundle) {
        for (const output of Object.values(bundle)) {
          if (output.type !== 'chunk' || !chunkNames.includes(output.name)) continue;
          output.code = `//# allFunctionsCalledOnLoad\n${output.code}`;
        }
      },
    },
  };
}
