import sharp from 'sharp';
import { filmRoom } from '../../tools/bench/classroom/film';
import { test } from './fixtures';

const LETTERS = 'ABCDDCBA';

test('a photo of a class is read, and reported', async ({ user }) => {
  const room = { seed: 5, pupils: 8, pan: 0, blur: 2, frames: 1 };
  const [{ data, width, height }] = filmRoom({
    ...room,
    letters: (card) => LETTERS[card - 1],
  }).frames;
  const photo = await sharp(data, { raw: { width, height, channels: 1 } })
    .jpeg()
    .toBuffer();

  await user.visit('#/classes', 'newSection');
  await user.type('Section name', '7 Rizal');
  await user.chooseFile(
    'Open a class list',
    'list.txt',
    'Ana\nBen\nCarlo\nDiwa\nElena\nFe\nGil\nHugo',
  );
  await user.reads('Read 8 names');
  await user.press('Save section');
  await user.press('Start a lesson');
  await user.press('Show the first question');
  await user.reaches('lessonQuestion');
  await user.chooseFile('Photos of the class', 'class.jpg', photo);
  await user
    .sees(() =>
      [...document.querySelectorAll('[data-card-number]')].map((it) => it.dataset.answer).join(''),
    )
    .toBe(LETTERS);
  await user.looksAt('lesson');

  await user.press('Close the question');
  await user.reaches('lessonResult');
  await user.reload('lessonResult');
  await user.press('More');
  await user.press('End the lesson');
  await user.press('See the report');
  await user.reads('25.00%');
});
