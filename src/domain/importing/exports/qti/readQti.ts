import { decodeText } from '@/domain/text/decodeText';
import { detectEncoding } from '@/domain/text/detectEncoding';
import { pictureLocator } from '../../archive/findPicture';
import type { Zip } from '../../archive/zip';
import { addWithinLimit, Budget } from '../../limits';
import { findAll, parseXml, type Element } from '../../markup/tree';
import type { Entry, Place, Reading } from '../../types';
import { outcomeOf, sourceOf } from '../graded';
import { Pictures } from '../pictures';
import { rootsIn } from '../recognise';
import type { Claim, Item } from './item';
import { itemsOfVersion1 } from './version1';
import { itemOfVersion2 } from './version2';

/** Reads one QTI file, of version 1.2 or 2. */
export function readQtiFile(xml: string): Reading {
  const pictures = new Pictures();
  const root = parseXml(xml);
  const entries: Entry[] = [];
  for (const item of itemsOf(root, (field) => pictures.claim(field), new Budget()))
    addWithinLimit(entries, entryOf(item, { unit: 'line', number: item.line }));
  return { format: 'qti', name: titleOf(root), entries, findPicture: pictures.find };
}

/** Reads every QTI file of a zip, in the order of its test or else of its manifest. */
export async function readQtiPackage(zip: Zip): Promise<Reading> {
  const open = async (path: string): Promise<Element> => {
    const bytes = zip.get(path)?.() ?? new Uint8Array();
    return parseXml(decodeText(bytes, await detectEncoding(bytes)));
  };
  const roots = rootsIn(zip);
  const named = (...names: string[]): string[] =>
    [...roots].filter(([, root]) => names.includes(root)).map(([path]) => path);
  const tests = await Promise.all(named('assessmenttest').map(open));
  const lists = [...tests, ...(await Promise.all(named('manifest').map(open)))];
  const names = new Set(tests.map(({ attributes }) => attributes.title));

  const pictures = new Pictures();
  const locate = pictureLocator(zip);
  const budget = new Budget();
  const entries: Entry[] = [];
  const firstFiles = new Map<string, string>();

  const paths = named('questestinterop', 'assessmentitem', 'assessmenttest');
  for (const path of inListedOrder(paths, lists)) {
    const root = await open(path);
    const claim: Claim = (field) =>
      pictures.claim(field, (source) => {
        const found = locate(source, path);
        return found && pictures.add(found, () => zip.get(found)?.());
      });
    if (root.name === 'questestinterop') names.add(titleOf(root));

    for (const item of itemsOf(root, claim, budget)) {
      const number = entries.length + 1;
      const entry = entryOf(
        item,
        { unit: 'card', number },
        tests.length === 1 ? number : undefined,
      );
      // A course's export has each quiz twice: for any tool, and for the one that wrote it.
      const identity = `${item.id} ${entry.source}`;
      if ((firstFiles.get(identity) ?? path) !== path) continue;
      firstFiles.set(identity, path);
      addWithinLimit(entries, entry);
    }
  }
  const name = names.size === 1 ? [...names][0] : undefined;
  return { format: 'qti', name, entries, findPicture: pictures.find };
}

function itemsOf(root: Element, claim: Claim, budget: Budget): Iterable<Item> {
  if (root.name === 'assessmentitem') return [itemOfVersion2(root, claim)];
  // Some tools put the items inside the test, where the standard has only their files' names.
  if (root.name === 'assessmenttest')
    return findAll(root, 'assessmentitem').map((item) => itemOfVersion2(item, claim));
  return itemsOfVersion1(root, claim, budget);
}

function titleOf(root: Element): string | undefined {
  return findAll(root, 'assessment')[0]?.attributes.title?.trim() || undefined;
}

function inListedOrder(paths: string[], lists: Element[]): string[] {
  const fileOf = (path = ''): string =>
    path
      .split(/[/\\]/)
      .slice(-2)
      .join('/')
      .replace(/^\.+\//, '');
  const listed = lists.flatMap((list) => findAll(list, /^(?:assessmentitemref|resource)$/));
  const ranks = new Map(
    listed.map(({ attributes }, rank) => [fileOf(attributes.href), rank] as const).reverse(),
  );
  const rankOf = (path: string): number =>
    ranks.get(fileOf(path)) ?? ranks.get(path.slice(path.lastIndexOf('/') + 1)) ?? listed.length;

  const { compare } = new Intl.Collator('en', { numeric: true });
  return [...paths].sort((one, other) => rankOf(one) - rankOf(other) || compare(one, other));
}

function entryOf({ stem, question }: Item, place: Place, number?: number): Entry {
  if ('omission' in question) return { place, source: sourceOf(stem), ...question };
  const details = { number, ...question.details };
  const outcome = outcomeOf({ ...question, stem, details });
  return { place, source: sourceOf(stem, question.options), ...outcome };
}
