import { expect } from '@playwright/test';
import { CIRCLE, fileOf, KEYLESS_TEST, SHEET, Teacher, TWO_WEEKS } from '../../decks/fixtures';
import type { Tour } from './tour';

export const tours: Tour[] = [
  {
    name: 'importing and editing a deck',
    states: ['decks', 'deckPreview', 'choosingColumns', 'deck', 'editingCard', 'noSuchDeck'],
    async walk({ page, site, check }) {
      const teacher = new Teacher(page, site.url);
      await teacher.visit('#/decks/gone');
      await check('noSuchDeck');
      await teacher.press('See the decks');
      await teacher.press('Paste text');
      await teacher.pick('Essays.gift', 'Describe a square. {}');
      await expect(teacher.field('Import deck')).toHaveAttribute('aria-invalid', 'true');
      await check('decks');

      await teacher.pick('Week 3.csv', SHEET);
      await check('deckPreview');
      await teacher.press('Change the columns');
      await check('choosingColumns');
      await teacher.press('Use these columns');
      await teacher.press('Save, then edit or print');
      await teacher.reaches('deck');

      await page
        .getByRole('button', { name: /^Edit / })
        .first()
        .click();
      await teacher.field('Choice B').fill('0.75');
      await teacher.press('More for choice B');
      await teacher
        .field('Add a picture to the problem')
        .setInputFiles(fileOf('circle.svg', CIRCLE, 'image/svg+xml'));
      await teacher.field('Describe the picture of the problem').fill('A circle');
      await page.getByText('Title, topic, level and ID').click();
      await check('editingCard');
      await teacher.press('Save card');
      await expect(page.getByLabel('Show only the 1 card to check')).toBeVisible();
      await check('deck');
    },
  },
  {
    name: 'making a deck of fresh problems',
    states: ['freshSkills', 'freshProblems', 'editingCard', 'printing'],
    async walk({ page, site, check }) {
      const teacher = new Teacher(page, site.url);
      await teacher.visit('#/decks/new/fresh');
      await teacher.press('Example of Angles in a triangle');
      await teacher.press('Make the problems');
      await check('freshSkills');

      await teacher.field('Angles in a triangle').check();
      await teacher.field('Number of problems').fill('2');
      await teacher.press('Make the problems');
      await teacher.question(1).getByText('Hints and solution').click();
      await check('freshProblems');

      await teacher.press('Save the deck');
      await teacher.press('Edit question 1');
      await teacher.field('Problem').fill('What is the third angle?');
      await teacher.press('Save card');
      await check('editingCard');

      await teacher.press('Back');
      await teacher.press('Print a test');
      await page.getByRole('radio', { name: 'A and B' }).check();
      await expect(teacher.main).toContainText('Version A is test');
      await check('printing');
    },
  },
  {
    name: 'keying and mending a test, and setting its topics',
    states: ['deckPreview', 'decks', 'deck'],
    async walk({ page, site, check }) {
      const teacher = new Teacher(page, site.url);
      await teacher.visit('#/decks');
      await teacher.pick('Weeks.ods', TWO_WEEKS);
      await teacher.press('Leave out Question 1');
      await check('deckPreview');
      await teacher.press('Back');
      await check('decks');

      await teacher.pick('Test.txt', KEYLESS_TEST);
      await teacher.field('Answer key').fill('BC');
      await teacher.press('Use this key');
      await teacher.question(2).getByRole('button', { name: 'Mars' }).click();
      await teacher.press('Edit Question 3');
      await check('deckPreview');

      await teacher.field('A is right').check();
      await teacher.press('Save, then edit or print');
      await teacher.press('Set the topic of several cards');
      await teacher.field('Select question 2').check();
      await check('deck');
    },
  },
  {
    name: 'choosing between two versions of a deck, and of a card',
    states: ['deckPreview', 'editingCard'],
    async walk({ page, site, check }) {
      const teacher = new Teacher(page, site.url);
      const [id] = await teacher.importToEdit();
      await teacher.press(`Edit ${id}`);
      await teacher.field('Solution').fill('Use fourths.');
      await teacher.visit('#/decks');
      await teacher.pick('Quiz.csv', SHEET.replace('1/8,A', '1/8,B'));
      await expect(page.getByRole('radio', { name: 'Keep both' })).toBeChecked();
      await page.getByRole('radio', { name: 'Update it' }).check();
      await check('deckPreview');

      await teacher.press('Save, then edit or print');
      await teacher.press(`Edit ${id}`);
      await teacher.press('Save card');
      await expect(page.getByRole('button', { name: 'Keep both' })).toBeFocused();
      await check('editingCard');
    },
  },
];
