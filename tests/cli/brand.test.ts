import { DomUtils, parseDocument } from 'htmlparser2';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { prepareBrand } from '../../cli/brand/brandBuild';
import { hashOf } from '../../cli/site/site';
import { folderWith, run, runWith, serve } from './program';

const FILE = 'lihyara_brand.json';
const PNG = readFileSync('public/icons/icon-192.png');
const SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle r="4"/></svg>';
const DECK = JSON.stringify({ cards: [{ qrId: 'a1', problemText: '1 + 1', expectedAnswer: '2' }] });

const blank = (width, height) =>
  sharp({ create: { width, height, channels: 3, background: 'red' } });

/** The real page, and a worker that lists its files as the built one does. */
function app(others = {}) {
  const files = {
    'index.html': readFileSync('index.html', 'utf8').replaceAll('"/', '"./'),
    'manifest.webmanifest': JSON.stringify({ name: 'Lihyara', short_name: 'Lihyara', icons: [] }),
    'icons/icon.svg': readFileSync('public/icons/icon.svg', 'utf8'),
  };
  const listed = Object.entries(files).map(([url, text]) => [url, hashOf(Buffer.from(text))]);
  return folderWith({ ...files, 'serviceWorker.js': JSON.stringify(listed), ...others });
}

function brandFile(brand, others = {}) {
  const isRaw = typeof brand === 'string' || Buffer.isBuffer(brand);
  const files = { [FILE]: isRaw ? brand : JSON.stringify(brand), 'logo.png': PNG, ...others };
  return join(folderWith(files), FILE);
}

function siteIn(folder) {
  const read = (path) => readFileSync(join(folder, path));
  const page = parseDocument(read('index.html').toString());
  const find = (key, value) => DomUtils.findAll(({ attribs }) => attribs[key] === value, page);
  return {
    read,
    find,
    has: (path) => existsSync(join(folder, path)),
    textOf: (tag) => DomUtils.textContent(DomUtils.getElementsByTagName(tag, page)),
    brand: JSON.parse(find('name', 'brand')[0].attribs.content),
    manifest: JSON.parse(read('manifest.webmanifest')),
    cached: JSON.parse(read('serviceWorker.js').toString().split('\n').at(-1)),
  };
}

async function exported(args, appFolder = app()) {
  const folder = join(folderWith(), 'site');
  const result = await runWith({ appFolder }, 'export', folder, ...args);
  expect(result.code, result.error).toBe(0);
  return { ...result, ...siteIn(folder) };
}

function expectCacheable({ cached, read }) {
  expect(cached).toHaveLength(3);
  for (const [url, hash] of cached) expect(hashOf(read(url)), url).toBe(hash);
}

describe('a good file', () => {
  const BRAND = { name: 'Bilang', subtitle: 'San Isidro High', icon: 'logo.png' };

  it('reaches the title, the launch screen, the manifest and the icons', async () => {
    const site = await exported(['--brand', brandFile(BRAND), '--url', 'https://example.org/']);
    const { icon } = site.brand;
    expect(site.read(icon)).toEqual(PNG);
    expect(site.textOf('title')).toBe('Bilang');
    expect(site.textOf('body')).toContain('Bilang…');
    expect(site.read('index.html').toString()).not.toMatch(/Lihyara|Bicol|Kachuful|icons\//);
    expect(site.find('rel', 'apple-touch-icon')[0].attribs.href).toBe(`./${icon}`);
    expect(site.find('property', 'og:image')[0].attribs.content).toBe(
      `https://example.org/${icon}`,
    );
    expect(site.manifest).toEqual({
      name: 'Bilang',
      short_name: 'Bilang',
      description: 'San Isidro High',
      icons: [{ src: icon, sizes: '192x192', type: 'image/png' }],
    });
    expectCacheable(site);
  });

  it.each(['</title><b>"A" & \'B\'', '$& $1 $$ {name} @:a | b', '&amp; <!--', 'Ñ 수학 🎲'])(
    'keeps the name %s as text',
    async (name) => {
      const site = await exported(['--brand', brandFile({ name, subtitle: name })]);
      expect([site.textOf('title'), site.manifest.name]).toEqual([name, name]);
      expect(site.textOf('body')).toContain(`${name}…`);
      expect(site.brand).toEqual({ name, subtitle: name });
    },
  );

  it.each(['utf8', 'utf16le'])('may be %s with a byte-order mark', async (encoding) => {
    const file = brandFile(Buffer.from('\ufeff{"name": "Parañaque"}', encoding));
    expect((await exported(['--brand', file])).brand).toEqual({ name: 'Parañaque' });
  });

  it('takes an SVG, and says where that does not show', async () => {
    const file = brandFile({ icon: 'art\\logo.svg' }, { 'art/logo.svg': SVG });
    const { manifest, error } = await exported(['--brand', file]);
    expect(manifest).toMatchObject({ name: 'Lihyara', icons: [{ sizes: 'any' }] });
    expect(error).toContain('use a PNG');
  });

  it('is found beside the deck, unless the flag names another', async () => {
    const deck = brandFile(BRAND, { 'quiz.json': DECK }).replace(FILE, 'quiz.json');
    const found = await exported(['--deck', deck]);
    expect(found.error).toContain(`${FILE}: It sets name "Bilang"; subtitle`);
    expectCacheable(found);
    const named = await exported(['--deck', deck, '--brand', brandFile({ name: 'Other' })]);
    expect(named.brand).toEqual({ name: 'Other' });
  });

  it('is found beside the app’s own deck, and is not published', async () => {
    const site = await exported([], app({ [FILE]: '{"language": "fil"}' }));
    expect([site.brand, site.has(FILE)]).toEqual([{ language: 'fil' }, false]);
  });

  it('is served', async () => {
    const { url } = await serve(['--brand', brandFile(BRAND)], { appFolder: app() });
    expect(await (await fetch(`${url}manifest.webmanifest`)).json()).toHaveProperty(
      'name',
      'Bilang',
    );
  });

  it('is applied by the build, and a later file changes only the keys that it has', async () => {
    const built = app({ [FILE]: 'copied from public' });
    const apply = await prepareBrand(join(brandFile(BRAND), '..'));
    await apply(built);
    expect([siteIn(built).textOf('title'), siteIn(built).has(FILE)]).toEqual(['Bilang', false]);
    expectCacheable(siteIn(built));

    const later = brandFile({ name: 'Sipnayan', icon: 'a.svg' }, { 'a.svg': SVG });
    const site = await exported(['--brand', later], built);
    expect(site.brand).toMatchObject({ name: 'Sipnayan', subtitle: 'San Isidro High' });
    expect(site.read('index.html').toString()).not.toMatch(/Bilang|\.png/);
    expectCacheable(site);
  });

  it('is checked by name, by the flag, or beside a deck', async () => {
    const file = brandFile({ games: ['kachuful'] }, { 'quiz.json': DECK, 'ours.json': '{}' });
    const [deck, ours] = ['quiz.json', 'ours.json'].map((name) => file.replace(FILE, name));
    expect(await run('check', file)).toMatchObject({
      code: 0,
      out: `${file}: It sets games kachuful.`,
    });
    expect((await run('check', '--brand', ours)).out).toBe(`${ours}: It sets nothing.`);
    expect((await run('check', ours)).out).toContain(`lihyara check --brand ${ours}`);
    const { out, error } = await run('check', deck, '--json');
    expect(JSON.parse(out).cards).toHaveLength(1);
    expect(error).toContain('games kachuful');
  });
});

it('changes nothing without a file', async () => {
  const built = app();
  const { read } = await exported([], built);
  for (const path of ['index.html', 'manifest.webmanifest', 'serviceWorker.js'])
    expect(read(path)).toEqual(readFileSync(join(built, path)));
  expect(await prepareBrand(built)).toBeUndefined();
});

describe('a bad file', async () => {
  const ICONS = {
    'text.png': 'Not a picture',
    'huge.png': Buffer.concat([PNG, Buffer.alloc(1_000_000)]),
    'cut.png': PNG.subarray(0, 200),
    'wide.png': await blank(400, 200).png().toBuffer(),
    'tiny.png': await blank(32, 32).png().toBuffer(),
    'photo.png': await blank(200, 200).jpeg().toBuffer(),
    'bare.svg': SVG.replace(/xmlns="\S+"/, ''),
    'art/a.png': PNG,
  };

  it.each([
    ['{"name": "Bilang",}', 'It is not JSON.'],
    ['', 'It is not JSON.'],
    ['null', 'It must hold one object'],
    ['[]', 'It must hold one object'],
    [' '.repeat(10_001), 'It has 11 kB. The limit is 10 kB.'],
    [Buffer.from('{"name": "Parañaque"}', 'latin1'), 'Save it as UTF-8.'],
    [{ subtitel: 'A' }, 'There is no key "subtitel". Did you mean "subtitle"?'],
    [{ NAME: 'A' }, 'Did you mean "name"?'],
    [{ colour: 'red' }, 'Use "name", "subtitle", "icon", "language", "games".'],
    ['{"__proto__": {}}', 'There is no key "__proto__"'],
    [{ name: 7 }, '"name" must be text'],
    [{ subtitle: null }, '"subtitle" must be text'],
    [{ name: ' \u200b' }, '"name" is empty.'],
    [{ name: 'A\u0007' }, '"name" has a control character.'],
    [{ name: 'a'.repeat(31) }, '"name" has 31 characters. The limit is 30.'],
    [{ subtitle: 'a'.repeat(61) }, 'The limit is 60.'],
    [{ language: 'Spanish' }, '"language" does not take "Spanish". Use "en", "fil"'],
    [{ language: { toString: 1 } }, '"language" does not take {"toString":1}.'],
    [{ games: 'kachuful' }, '"games" must be a list'],
    [{ games: [] }, 'Name at least one game'],
    [{ games: ['Word Quest'] }, '"games" does not take "Word Quest". Did you mean "wordQuest"?'],
    [{ games: ['chess'] }, 'Use "mathQuest", "wordQuest", "kachuful".'],
    [{ icon: 'gone.png' }, 'The icon "gone.png" cannot be used. There is no such file.'],
    [{ icon: 'https://example.org/a.png' }, 'It is an address'],
    [{ icon: '//example.org/a.png' }, 'It is an address'],
    [{ icon: '../a.png' }, 'in this file’s folder'],
    [{ icon: 'art' }, 'It is not a file.'],
    [{ icon: 'text.png' }, 'It is not a picture.'],
    [{ icon: 'huge.png' }, 'The limit is 1000 kB.'],
    [{ icon: 'cut.png' }, 'cut short'],
    [{ icon: 'wide.png' }, 'It is 400 × 200. Make it square.'],
    [{ icon: 'tiny.png' }, 'It is 32 pixels wide.'],
    [{ icon: 'photo.png' }, 'Save it as PNG or SVG.'],
    [{ icon: 'bare.svg' }, 'without xmlns'],
  ])('is refused with its cause, and nothing is written: case %#', async (brand, cause) => {
    const file = brandFile(brand, ICONS);
    const folder = join(folderWith(), 'site');
    const { code, error } = await run('export', folder, '--brand', file);
    expect([code, existsSync(folder)]).toEqual([1, false]);
    expect(error).toContain(`${file}: `);
    expect(error).toContain(cause);
  });

  it('gets all of its problems, the same from every command and the build', async () => {
    const file = brandFile({ nmae: 'A', language: 'xx' }, { 'quiz.json': DECK });
    const deck = file.replace(FILE, 'quiz.json');
    const { error } = await run('check', file);
    expect(error.split('\n')).toHaveLength(2);
    expect(await run('check', deck)).toMatchObject({ code: 1, error });
    expect(await run('serve', '--port', '0', '--deck', deck)).toMatchObject({ code: 1, error });
    await expect(prepareBrand(join(file, '..'))).rejects.toThrow(error);
  });

  it('is missing', async () => {
    const { code, error } = await run('check', '--brand', 'nowhere.json');
    expect([code, error]).toEqual([1, 'nowhere.json: There is no such file.']);
  });
});
