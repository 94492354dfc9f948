import { BRAND_FILE } from '@/domain/brand';
import { hasKey, picturesInUse } from '@/domain/cards/card';
import { BUNDLED_DECK_FILE } from '@/domain/decks/bundled';
import { exportJson } from '@/domain/decks/exporting/exportDeck';
import { MOST_DECK_MEGABYTES } from '@/domain/decks/readDeck';
import { PICTURE_FILE } from '@/domain/importing/archive/findPicture';
import type { ImportedDeck } from '@/domain/importing/types';
import { dirname, parse } from 'node:path';
import { putBrand } from '../brand/putBrand';
import { describeBrandFile, findBrandFile, readBrandFile } from '../brand/readBrandFile';
import { Failure, UsageError, type Context } from '../command';
import { encodingFrom } from '../deck/flags';
import { readDeckFile } from '../deck/readDeckFile';
import { editText, hashOf, readSite, WORKER, type Site } from './site';

export const SITE_OPTIONS = {
  deck: { type: 'string' },
  answers: { type: 'string' },
  sheet: { type: 'string' },
  encoding: { type: 'string' },
  brand: { type: 'string' },
} as const;

export const SITE_HELP = `  --deck FILE  Bundle this deck and its pictures in place of ours, from any format that
               "lihyara check" reads
  --answers KEY, --sheet NAME, --encoding NAME
               How to read that deck, as for "lihyara check"
  --brand FILE Take the name, subtitle, icon, language and games from this JSON file. Without
               it, ${BRAND_FILE} is taken if it is beside the deck`;

/** The built app, with the brand and the deck that the flags name, if any. */
export async function assembleSite(
  flags: Partial<Record<keyof typeof SITE_OPTIONS, string>>,
  context: Context,
): Promise<Site> {
  const { deck: file, answers, sheet } = flags;
  const encoding = encodingFrom(flags.encoding);
  const stray = (['answers', 'sheet', 'encoding'] as const).find((it) => flags[it] !== undefined);
  if (stray && file === undefined) throw new UsageError(`--${stray} goes with --deck.`);
  const site = await readSite(context.appFolder);

  const deckFolder = file === undefined || file === '-' ? context.appFolder : dirname(file);
  const brandPath = flags.brand ?? findBrandFile(deckFolder);
  if (brandPath !== undefined) {
    const brandFile = await readBrandFile(brandPath);
    context.error(describeBrandFile(brandFile));
    putBrand(site, brandFile);
  }
  // A copy on the host would look as if editing it there did something.
  site.delete(BRAND_FILE);
  if (file === undefined) return site;

  const deck = await readDeckFile(file, { answers, sheet, encoding }, context.error);
  // A wrong guess would mark a whole class's right answers wrong.
  if (deck?.sheet?.isUnclear)
    throw new Failure(
      `Its columns are unclear. Run "lihyara check ${file} --json > deck.json" with the options above, then use --deck deck.json.`,
    );
  if (!deck) throw new Failure('That deck cannot be used.');

  const cards = deck.cards.filter(hasKey);
  if (cards.length === 0) throw new Failure('No question in that deck has a right answer.');
  if (cards.length < deck.cards.length)
    context.error('The questions that need a right answer are left out of the site.');

  const name = deck.name ?? (file === '-' ? undefined : parse(file).name);
  putDeck(site, { ...deck, name, cards, pictures: picturesInUse(cards, deck.pictures) });
  return site;
}

/** Makes `deck` the site's bundled deck, and has the service worker cache its pictures. */
function putDeck(site: Site, deck: ImportedDeck): void {
  const urls = new Map<string | undefined, string>();
  for (const [path, bytes] of Object.entries(deck.pictures)) {
    // Browsers tell the kinds of bitmap apart by content, so any bitmap's ending will do.
    const ending = PICTURE_FILE.exec(path)?.[0].toLowerCase() ?? '.png';
    const url = `pictures/${hashOf(bytes)}${ending}`;
    urls.set(path, url);
    site.set(url, Buffer.from(bytes));
  }

  const relinked = <Part extends { imageRes?: string }>(part: Part): Part => ({
    ...part,
    imageRes: urls.get(part.imageRes) ?? part.imageRes,
  });
  const cards = deck.cards.map((card) => ({
    ...relinked(card),
    answers: card.answers.map(relinked),
  }));
  const json = Buffer.from(exportJson({ ...deck, cards }));
  if (json.length > MOST_DECK_MEGABYTES * 2 ** 20)
    throw new Failure(
      `As JSON, the deck is over the app's limit of ${MOST_DECK_MEGABYTES} MB. Split it.`,
    );
  site.set(BUNDLED_DECK_FILE, json);

  const pictures = JSON.stringify([...new Set(urls.values())]);
  editText(site, WORKER, (script) => `self.deckPictures=${pictures};\n${script}`);
}
