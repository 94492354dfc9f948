import { writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import { filmRoom } from '../../tools/bench/classroom/film';
import { encodeVideo } from '../../tools/bench/harness/camera';
import { fileOf } from '../decks/fixtures';
import { FRACTIONS, SHAPES } from '../support/cards';
import { expect, test as base } from '../support/fixtures';
import { sampleNames, sampleSection, seedSection } from './support';

const DECK = [SHAPES, FRACTIONS, { ...SHAPES, qrId: 'third' }].map((card) => ({
  ...card,
  keepOrder: true,
}));
const FIRST = 'ABCDAABBCCDD';
const SECOND = 'BCDACDADABAC';
const THIRD = 'AAABAABAAABA';

/** Twelve pupils who keep their seats, and hold up these letters. */
function film(letters, frames = 4) {
  const options = { seed: 5, pupils: 12, pan: frames > 1 ? 4 : 0, blur: 2 };
  return filmRoom({ ...options, frames, letters: (card) => letters[card - 1] }).frames;
}

const pictureOf = ({ data, width, height }) => sharp(data, { raw: { width, height, channels: 1 } });

async function turned(frame, degrees) {
  const picture = pictureOf(frame).rotate(degrees).toColourspace('b-w').raw();
  const { data, info } = await picture.toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

/** Each pupil's answer, with a dot for none. */
const answersOn = (page) =>
  page
    .locator('[data-card-number]')
    .evaluateAll((all) => all.map((it) => it.dataset.answer ?? '.').join(''));

const NOBODY = '.'.repeat(12);

/** Waits until most of the room is read, and nobody wrongly. Heads hide a few cards. */
async function reads(page, letters, atLeast = 8) {
  await expect(async () => {
    const answers = await answersOn(page);
    expect(answers).toMatch(new RegExp(`^${letters.replace(/./g, '[$&.]')}$`));
    expect(answers.replaceAll('.', '').length).toBeGreaterThanOrEqual(atLeast);
  }).toPass({ timeout: 20_000 });
}

/** The teacher taps in those who are missing. */
async function complete(page, letters) {
  for (const [at, answer] of [...(await answersOn(page))].entries()) {
    if (answer !== '.') continue;
    await page.locator(`[data-card-number="${at + 1}"]`).click();
    await page.getByRole('dialog').getByRole('button', { name: letters[at], exact: true }).click();
  }
  expect(await answersOn(page)).toBe(letters);
}

const test = base.extend({
  /** Films the room, turned clockwise. A running camera needs a film of its own size and length. */
  async showRoom({ videoPath, showCamera }, use) {
    await use(async (letters, degrees = 0) => {
      const frames = await Promise.all(film(letters).map((frame) => turned(frame, degrees)));
      await writeFile(videoPath, encodeVideo(frames, 4), { flag: 'r+' });
    });
    showCamera({});
  },
  async begin({ player, page, site }, use) {
    site.useDeck(DECK);
    await player.watchCamera();
    await use(async (pupils = 12) => {
      await player.visit();
      await seedSection(page, sampleSection(pupils));
      await player.visit('#/classes/rizal');
      await player.press('Start a lesson');
      await player.press('Show the first question');
    });
  },
});

test('a whole lesson is read from video, with one camera', async ({
  player,
  page,
  showRoom,
  begin,
}) => {
  const camera = page.getByRole('region', { name: 'Camera' });
  await showRoom(FIRST);
  await begin();
  await reads(page, FIRST);
  await expect(camera.locator('[data-tag=answered]').first()).toHaveText(/^[A-Z][a-z]+/);
  await complete(page, FIRST);

  for (const letters of [SECOND, THIRD]) {
    await player.press('Close the question');
    await player.press('Next question');
    // The cards are still up from the last question.
    await expect(camera).toContainText('should lower the card');
    expect(await answersOn(page)).toBe(NOBODY);
    await showRoom(letters);
    await reads(page, letters);
    await complete(page, letters);
  }
  expect(await player.cameraRequests()).toMatchObject([{ video: { height: { ideal: 1080 } } }]);

  await player.press('Close the question');
  await player.press('Finish the lesson');
  await expect.poll(() => player.liveCameras()).toBe(0);
  await player.press('See the report');
  // A is right each time: 3, 4 and 9 of 36 answers.
  await expect(player.main).toContainText('44.44');
});

test('a phone held sideways under a lock turns no answer, and counts nothing aimed at the floor', async ({
  page,
  showRoom,
  begin,
}) => {
  await showRoom(FIRST, 90);
  await page.addInitScript(() => {
    window.tilt = { beta: 0, gamma: -50 };
    setInterval(
      () => dispatchEvent(new DeviceOrientationEvent('deviceorientation', window.tilt)),
      50,
    );
  });
  await begin();
  await reads(page, FIRST);

  await page.evaluate(() => (window.tilt = { beta: 5, gamma: -10 }));
  await expect(page.getByText('Point the camera at the class.')).toBeVisible();
  await showRoom(SECOND, 270);
  await reads(page, FIRST);
  await page.evaluate(() => (window.tilt = { beta: 0, gamma: 85 }));
  await reads(page, SECOND);
});

test('with no sensor, a camera that is turned over changes only the answer that changed', async ({
  page,
  showRoom,
  begin,
}) => {
  await showRoom(FIRST);
  await begin();
  await reads(page, FIRST);
  const at = (await answersOn(page)).indexOf('B');
  const oneChanged = [...FIRST].with(at, 'D').join('');
  await showRoom(oneChanged, 180);
  await reads(page, oneChanged);
});

test('frames that are stored upside down are read as they are shown', async ({
  page,
  showRoom,
  begin,
}) => {
  await page.addInitScript(() => {
    const Real = VideoFrame;
    window.VideoFrame = function (video) {
      const stored = new OffscreenCanvas(video.videoWidth, video.videoHeight);
      const context = stored.getContext('2d');
      context.setTransform(-1, 0, 0, -1, stored.width, stored.height);
      context.drawImage(video, 0, 0);
      window.hasStored = true;
      return new Real(stored, { timestamp: 0, rotation: 180 });
    };
  });
  await showRoom(FIRST);
  await begin();
  await reads(page, FIRST);
  expect(await page.evaluate(() => window.hasStored)).toBe(true);
});

test('a mirrored preview is not read mirrored, a stray card is shown, and a hidden page frees the camera', async ({
  player,
  page,
  showRoom,
  begin,
}) => {
  await page.addInitScript(
    () => (MediaStreamTrack.prototype.getSettings = () => ({ facingMode: 'user' })),
  );
  await showRoom(FIRST);
  await begin(6);
  await expect(page.locator('video')).toHaveClass(/mirrored/);
  await reads(page, FIRST.slice(0, 6), 3);
  await expect(page.locator('[data-tag=stranger]').first()).toHaveText(/^No. \d+$/);

  for (const hidden of [true, false]) {
    await page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
    await expect.poll(() => player.liveCameras()).toBe(hidden ? 0 : 1);
  }
  await player.press('Turn off camera');
  await expect.poll(() => player.liveCameras()).toBe(0);
});

test.describe('with the camera refused', () => {
  test.use({ permissions: [] });

  async function photo(name, letters, degrees = 0, orientation = 1) {
    const frame = await turned(film(letters, 1)[0], degrees);
    return fileOf(
      name,
      await pictureOf(frame).withMetadata({ orientation }).jpeg().toBuffer(),
      'image/jpeg',
    );
  }

  test('a photo that is still being read at the close is not dropped in silence', async ({
    player,
    page,
    begin,
  }) => {
    await begin();
    await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
    await page.getByLabel('Photos of the class').setInputFiles(await photo('slow.jpg', FIRST, 0));
    await player.press('Close the question');
    await expect(player.main).toContainText('1 photo was not yet read');
    await player.press('Reopen');
    await expect(player.main).not.toContainText('not yet read');
  });

  test('a whole lesson is read from photos, however the phone was held', async ({
    player,
    page,
    site,
  }) => {
    site.useDeck(DECK);
    await player.visit('#/classes');
    await page.getByRole('textbox', { name: 'Section name' }).fill('7 Rizal');
    await page.getByRole('textbox', { name: 'Pupils' }).fill(sampleNames(12).join('\n'));
    await player.press('Save section');
    await player.press('Start a lesson');
    await player.press('Show the first question');
    await expect(player.main).toContainText('Camera is blocked');
    const input = page.getByLabel('Photos of the class');

    const wall = await sharp({ create: { width: 64, height: 64, channels: 3, background: 'grey' } })
      .png()
      .toBuffer();
    await input.setInputFiles([
      fileOf('notes.jpg', 'Not a picture'),
      await photo('portrait.jpg', FIRST, 270, 6),
      fileOf('wall.png', wall),
    ]);
    await reads(page, FIRST);
    await expect(player.main).toContainText(
      /notes.jpg That file is not a picture.*portrait.jpg \d+ cards read.*wall.png No answer card/,
    );

    await complete(page, FIRST);

    // A photo counts by itself, even with the last question's letters.
    await player.press('Close the question');
    await player.press('Next question');
    expect(await answersOn(page)).toBe(NOBODY);
    await input.setInputFiles(await photo('over.jpg', FIRST, 180, 3));
    await reads(page, FIRST);
    await complete(page, FIRST);

    await player.press('Close the question');
    await player.press('Next question');
    await input.setInputFiles(await photo('bare.jpg', THIRD, 270));
    await expect(player.main).toContainText('It seems to lie on its side');
    expect(await answersOn(page)).toBe(NOBODY);
    await page.getByRole('button', { name: /Turn .?bare/ }).click();
    await reads(page, THIRD);
    await complete(page, THIRD);

    await player.press('Close the question');
    await player.press('Finish the lesson');
    await player.press('See the report');
    await expect(player.main).toContainText('41.67');
  });
});
