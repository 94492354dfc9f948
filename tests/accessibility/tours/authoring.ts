import { expect } from '@playwright/test';
import { fileOf } from '../../decks/fixtures';
import { Author, LIST, SAMPLES } from '../../words/author';
import type { Tour } from './tour';

const PICTURE = 'public/icons/icon-192.png';

export const tours: Tour[] = [
  {
    name: 'making a Word Quest map',
    states: [
      'mapSetUp',
      'recognising',
      'mapReview',
      'mapQuestions',
      'mapAccess',
      'mapPublished',
      'sendingMap',
    ],
    async walk({ page, site, check }) {
      const author = new Author(page, site.url);
      await author.seed(SAMPLES.stored);
      await page.clock.setFixedTime(SAMPLES.stored['round:a'].time);
      await author.holdEngine();
      await author.visit('#/words/create');
      await author.field('Photo of a word sheet').setInputFiles(PICTURE);
      await expect(page.locator('[data-status=processing]')).toBeVisible();
      await check('recognising');
      await author.press('Cancel');
      await check('mapSetUp');

      await author.paste(`${LIST}\npear`);
      await check('mapReview');
      for (const row of [8, 7, 1]) await author.press(`Remove row ${row}`);
      await check('mapReview');
      await author.press('Set the questions');
      await author.field('Number of questions').fill('20');
      await author.press('More of type B');
      await page.getByRole('slider', { name: 'Spelling' }).fill('4');
      await check('mapQuestions');
      await author.press('Choose who can play');
      await page.getByRole('radio', { name: 'Only my learners' }).check();
      await check('mapAccess');
      await author.publish();
      await check('mapPublished');
      await author.press('Show the codes');
      await author.press('Pause');
      await check('sendingMap');
    },
  },
  {
    name: 'replacing a Word Quest map',
    states: ['mapReview', 'mapSetUp', 'mapAccess', 'mapOffer'],
    async walk({ page, site, check }) {
      const author = new Author(page, site.url);
      await author.seed(SAMPLES.stored);
      await author.visit('#/words/create');
      await author.press('Edit');
      await author.press('Remove row 5');
      await author.field('English, row 1').fill('green apple');
      await check('mapReview');
      await author.press('Rename, add words or discard');
      await check('mapSetUp');
      await author.press('Go on with 4 rows');
      await author.goToAccess();
      await author.field('Learner’s name').fill('Jun');
      await author.press('Publish');
      await check('mapAccess');
      await author.press('Rename Mina');
      await check('mapAccess');
      await author.press('Cancel');
      await author.publish();

      await author.visit('#/words/receive');
      await author.field('Open a map file').setInputFiles(fileOf('a.json', SAMPLES.publicFile));
      await page.getByRole('radio', { name: 'Replace it' }).check();
      await check('mapOffer');
    },
  },
  {
    name: 'getting a Word Quest map, and scanning learners’ IDs',
    states: ['getMap', 'mapOffer', 'readingCodes', 'readingCodesNoCamera'],
    async walk({ page, site, check }) {
      const author = new Author(page, site.url);
      await author.visit('#/words/receive');
      await author.field('Open a map file').setInputFiles(fileOf('a.json', SAMPLES.privateFile));
      await expect(author.main).toContainText('That map is private');
      await check('getMap');
      await author.field('Open a map file').setInputFiles(fileOf('b.json', SAMPLES.publicFile));
      await check('mapOffer');

      await author.visit('#/words/create');
      await author.paste();
      await author.visit('#/words/create/access?scan');
      await check('readingCodes');
      await page.context().clearPermissions();
      await page.reload();
      await check('readingCodesNoCamera');
    },
  },
];
