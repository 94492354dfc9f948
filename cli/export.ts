import { readdir } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import {
  codeOf,
  EXIT,
  Failure,
  messageOf,
  UsageError,
  type Command,
  type Context,
} from './command';
import { assembleSite, SITE_HELP, SITE_OPTIONS } from './site/assembleSite';
import { ENCODINGS, isWorthCompressing } from './site/compression';
import { VERCEL_JSON } from './site/headers';
import { editCached, HOME_PAGE, writeSite, type Site } from './site/site';

const OPTIONS = { url: { type: 'string' }, ...SITE_OPTIONS } as const;

const HELP = `Usage: lihyara export DIR [--deck FILE] [--brand FILE] [--url ADDRESS]

Writes the app into DIR, a new or empty folder, as a static site for any host and any path.
It has header files for Netlify and Vercel, and .br and .gz copies for nginx and Caddy.

${SITE_HELP}
  --url ADDRESS
               Where the site will be, so that a shared link shows its picture`;

export const exportSite: Command = { summary: 'Write the app as a static site', help: HELP, run };

async function run(args: string[], context: Context): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [folder, ...others] = positionals;
  if (!folder || others.length > 0) throw new UsageError('Name one folder to write the site into.');
  const address = values.url === undefined ? undefined : addressFrom(values.url);
  await requireEmpty(folder);

  const site = await assembleSite(values, context);
  if (address) editCached(site, HOME_PAGE, (page) => withAddress(page, address));
  await addCompressedCopies(site);
  site.set('vercel.json', Buffer.from(VERCEL_JSON));
  await writeSite(site, folder).catch((error) => {
    throw cannotWrite(folder, error);
  });

  context.out(`Wrote the site to ${folder}. Put it on any static host that has HTTPS.`);
  return EXIT.ok;
}

function addressFrom(written: string): string {
  if (!/^https?:\/\//i.test(written) || !URL.canParse(written))
    throw new UsageError('--url takes a whole address, such as https://example.org/lihyara/.');
  const { origin, pathname } = new URL(written);
  return origin + pathname.replace(/\/?$/, '/');
}

/** Open Graph readers do not resolve a relative address. */
function withAddress(page: string, address: string): string {
  return page.replace(
    /<meta property="og:image" content="\.\//,
    () =>
      `<meta property="og:url" content="${address}" />\n    <meta property="og:image" content="${address}`,
  );
}

async function requireEmpty(folder: string): Promise<void> {
  const names = await readdir(folder).catch((error) => {
    if (codeOf(error) === 'ENOENT') return [];
    throw cannotWrite(folder, error);
  });
  if (names.length > 0)
    throw new Failure(`The folder ${folder} is not empty. Name a new folder, or empty this one.`);
}

async function addCompressedCopies(site: Site): Promise<void> {
  const originals = [...site].filter(([path, bytes]) => isWorthCompressing(path, bytes));
  const jobs = originals.flatMap(([path, bytes]) =>
    ENCODINGS.map(async ({ ending, compress }) => site.set(path + ending, await compress(bytes))),
  );
  await Promise.all(jobs);
}

const CAUSES = new Map([
  ['ENOTDIR', 'It is a file, not a folder.'],
  ['EACCES', 'You do not have permission.'],
  ['ENOSPC', 'The disk is full.'],
]);

function cannotWrite(folder: string, error: unknown): Failure {
  return new Failure(`Cannot write to ${folder}. ${CAUSES.get(codeOf(error)) ?? messageOf(error)}`);
}
