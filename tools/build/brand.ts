import { resolve } from 'node:path';
import { runnerImport, type Plugin, type ResolvedConfig } from 'vite';
import { alias } from './alias.ts';

type BrandBuild = typeof import('../../cli/brand/brandBuild.ts');

/** Applies a brand file in `public/` with the very code that `serve` and `export` use. */
export function brand(): Plugin {
  let config: ResolvedConfig;
  let apply: Awaited<ReturnType<BrandBuild['prepareBrand']>>;
  let isWritten = false;

  return {
    name: 'brand',
    apply: 'build',
    // Before the build starts, so that a bad file leaves the last build as it is.
    async configResolved(resolved) {
      config = resolved;
      // Vite's config cannot import it plainly, since it is written with our aliases.
      const source = resolve(config.root, 'cli/brand/brandBuild.ts');
      const { module } = await runnerImport<BrandBuild>(source, { resolve: { alias } });
      apply = await module.prepareBrand(config.publicDir);
    },
    writeBundle() {
      isWritten = true;
    },
    // Last, since the service worker is written only as the bundle closes.
    closeBundle: {
      order: 'post',
      sequential: true,
      async handler() {
        if (apply && isWritten) this.info(await apply(resolve(config.root, config.build.outDir)));
      },
    },
  };
}
