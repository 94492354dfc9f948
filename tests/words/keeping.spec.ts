import { readMapFile, writeMapFile } from '@/domain/words/mapFile';
import { generateX25519Identity, identityToRecipient } from 'age-encryption';
import { fileOf } from '../decks/fixtures';
import { Author, expect, SAMPLES, test } from './author';
import { ARCHER } from './learner';

const MAP_KEY = 'words-map:0123456789abcdef';
const { map } = SAMPLES.stored[MAP_KEY];
const identity = await generateX25519Identity();
const learnerId = await identityToRecipient(identity);

async function mapsOf(author: Author) {
  const entries = Object.entries(await author.stored());
  const maps = entries.filter(([key]) => key.includes('words-map:'));
  const kept = maps.map(([, text]) => JSON.parse(text).data.map);
  return kept.map(({ name, words }) => `${name}: ${words[0].en}`).sort();
}

async function learnerOpensFile(author: Author) {
  const { bytes } = await author.download('Save as a file');
  return 'map' in (await readMapFile(String(bytes), async () => identity));
}

test('an edit that was left is no part of the next new map, and waits', async ({ author }) => {
  await author.seed({ [MAP_KEY]: SAMPLES.stored[MAP_KEY] });
  await author.visit('#/words/create');
  await author.press('Edit');
  await author.field('English, row 1').fill('green apple');
  await author.press('Back');
  await author.paste('cat\t고양이\ndog\t개\nbird\t새\nhorse\t말');
  await author.goToAccess();
  await author.publish();
  expect(await mapsOf(author)).toEqual(['Lesson One: apple', 'Map 2: cat']);

  await author.press('Back');
  await author.button('Edit').first().click();
  await author.page.reload();
  await author.goToAccess();
  await expect(author.button('Publish')).toHaveAccessibleDescription(/replaces “Lesson One”/);
  await author.publish();
  expect(await mapsOf(author)).toEqual(['Lesson One: green apple', 'Map 2: cat']);
});

test('a draft that version 1 tied to a map is published beside it', async ({ author }) => {
  const rows = map.words.map(({ en, ko }) => {
    return { id: en, english: `${en}s`, korean: ko, review: 'confirmed', issues: [] };
  });
  const draft = { ...SAMPLES.stored['words-draft'], mapId: map.id, rows };
  await author.seed({ ...SAMPLES.stored, 'words-draft': draft });
  await author.visit('#/words/create/access');
  await author.publish();
  expect(await mapsOf(author)).toEqual(['Lesson One: apple', 'Lesson Two: apples']);
});

test('a typed learner is added at Publish, and once removed opens nothing more', async ({
  author,
  page,
  context,
  site,
}) => {
  await author.visit('#/words/create');
  await author.paste();
  await author.goToAccess();
  await page.getByRole('radio', { name: 'Only my learners' }).check();
  await author.field('Learner’s name').fill('Jun');
  await author.press('Publish');
  await expect(author.field('Learner ID')).toBeFocused();
  await author.field('Learner ID').fill(learnerId);
  await page.reload();
  await author.publish();
  expect(await learnerOpensFile(author)).toBe(true);

  const other = new Author(await context.newPage(), site.url);
  await other.visit('#/words/create');
  await other.press('Edit');
  await other.goToAccess();
  await other.press('Remove Jun');
  await expect(author.main).toContainText('only this device can open it');
  expect(await learnerOpensFile(author)).toBe(false);
});

test('pasted words wait in their box, and removed rows come back in turn', async ({ author }) => {
  await author.visit('#/words/create');
  await author.paste();
  await author.press('Back');
  await author.press('Paste words');
  await author.field('Your words').fill('pear 배');
  await author.press('Go on with 6 rows');
  await expect(author.main).toContainText('not in this list yet');

  for (const row of [1, 3]) await author.press(`Remove row ${row}`);
  await author.press('Undo');
  await author.press('Undo');
  await expect(author.field('English, row 1')).toHaveValue('apple');
  await expect(author.field('English, row 4')).toHaveValue('window');
  await author.press('Back');
  await expect(author.field('Your words')).toHaveValue('pear 배');
});

test('a version that arrives over one’s own map is kept beside it, or can be undone', async ({
  author,
  page,
}) => {
  const words = [{ en: 'pear', ko: '배' }, ...map.words.slice(1)];
  const text = await writeMapFile({ ...map, publishedAt: map.publishedAt + 1, words });
  async function open() {
    await author.visit('#/words/receive');
    await author.field('Open a map file').setInputFiles(fileOf('a.json', text));
  }
  await author.seed({ ...SAMPLES.stored, 'words-profile': { hero: ARCHER } });
  await open();
  await author.press('Save and play');
  await author.reaches('map');
  expect(await mapsOf(author)).toEqual(['Lesson One (2): pear', 'Lesson One: apple']);

  await open();
  await page.getByRole('radio', { name: 'Replace it' }).check();
  await expect(author.main).toContainText(/1 word will go\s*apple/);
  await author.press('Save and play');
  await author.reaches('map');
  expect(await mapsOf(author)).toContain('Lesson One: pear');
  await author.press('Undo');
  await author.reaches('world');
  expect(await mapsOf(author)).toContain('Lesson One: apple');
});

test('a learner deletes a map that she received, and can undo that', async ({ learner }) => {
  await learner.seed({ 'words-profile': { hero: ARCHER } });
  await learner.visit('#/words/receive');
  await learner.field('Open a map file').setInputFiles(fileOf('map.json', SAMPLES.publicFile));
  await learner.press('Save and play');
  await learner.press('Delete this map');
  await learner.press('Delete');
  await learner.reaches('world');
  const onTrail = learner.page.getByRole('button', { name: /^Lesson One/ });
  await expect(onTrail).toHaveCount(0);

  await learner.press('Undo');
  await learner.page.reload();
  await expect(onTrail).toHaveCount(1);
  await learner.visit('#/words/map/starter-meadow');
  await learner.reaches('map');
  await expect(learner.button('Delete this map')).toHaveCount(0);
});

test('words that are added to a published map bring an offer of more questions', async ({
  author,
}) => {
  await author.visit('#/words/create');
  await author.paste();
  await author.goToAccess();
  await author.publish();
  await author.press('Back');
  await author.press('Edit');
  await author.press('Rename, add words or discard');
  await author.paste('January 1월\n3D 입체');
  await expect(author.field('Korean, row 7')).toHaveValue('1월');
  await author.press('Set the questions');
  await author.press('Raise to 8 questions');
  await expect(author.field('Number of questions')).toHaveValue('8');
  await expect(author.field('Number of questions')).toBeFocused();
});
