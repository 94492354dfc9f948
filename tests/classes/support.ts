import { MARKS, type Lesson, type Question } from '@/domain/classes/lesson';
import { rollOf, type Section } from '@/domain/classes/section';
import type { Page } from '@playwright/test';

const SURNAMES = `Abad Bautista Cruz Dimaano Espiritu Flores Garcia Hernandez Ibañez Javier Katigbak
  Lopez Mendoza Navarro Ocampo Peña Quiambao Reyes Santos Tolentino`.split(/\s+/);
const BOYS = 'Andres Ben Carlo Danilo Emilio Felix Gabriel'.split(' ');
const GIRLS = 'Ana Bea Clara Diwa Elena Fe Grace'.split(' ');

/** Up to 60 different names, as "ABAD, Andres M.", the first half boys'. */
export function sampleNames(count: number): string[] {
  return Array.from({ length: count }, (_, index) => {
    const given = index < count / 2 ? BOYS : GIRLS;
    const surname = SURNAMES[index % SURNAMES.length] ?? '';
    return `${surname.toUpperCase()}, ${given[index % given.length]} M.`;
  });
}

/** Its pupils have cards from 1, and the IDs `<id>-1`, `<id>-2`… A number gives that many, in two groups. */
export function sampleSection(
  pupils: number | string[] = ['Ana', 'Ben', 'Carlo', 'Diwa'],
  { id = 'rizal', name = '7 Rizal' } = {},
): Section {
  const isCount = typeof pupils === 'number';
  return {
    id,
    name,
    pupils: (isCount ? sampleNames(pupils) : pupils).map((pupil, index) => ({
      id: `${id}-${index + 1}`,
      name: pupil,
      card: index + 1,
      ...(isCount && { group: index < pupils / 2 ? 'male' : 'female' }),
    })),
  };
}

/** `marks` has one character for each pupil, such as `AB._`. */
export function sampleQuestion(marks: string, changes: Partial<Question> = {}): Question {
  const { number = 1 } = changes;
  return {
    cardId: `q${number}`,
    number,
    topic: number % 2 ? 'Fractions' : 'Angles',
    problem: `What is ${number} + ${number}?`,
    choices: [0, 1, 2, 3].map((more) => String(2 * number + more)),
    key: 'A',
    rounds: [marks],
    ...changes,
  };
}

/** Takes each question's marks, whose key is A, or a number of questions to make marks up for. */
export function sampleLesson(
  section: Section,
  questions: number | string[] = 5,
  changes: Partial<Lesson> = {},
): Lesson {
  const pupilIds = rollOf(section).map(({ id }) => id);
  const madeUp = (_: unknown, question: number): string =>
    pupilIds
      .map((__, at) => `AAABACAD${MARKS.blank}`[(at * (question + 2) + question) % 9])
      .join('');
  const marks =
    typeof questions === 'number' ? Array.from({ length: questions }, madeUp) : questions;
  const { time = new Date('2026-03-02T09:00').getTime() } = changes;
  return {
    id: 'lesson-1',
    sectionId: section.id,
    deckId: 'bundled',
    title: 'Fractions and angles',
    kind: 'cards',
    time,
    changedAt: time,
    pupilIds,
    questions: marks.map((each, index) => sampleQuestion(each, { number: index + 1 })),
    ...changes,
  };
}

/** For a page that has the app open. It reloads, so that the app reads the section. */
export async function seedSection(page: Page, section = sampleSection()): Promise<Section> {
  await page.evaluate((data) => {
    localStorage[`lihyara:section:${data.id}`] = JSON.stringify({ version: 1, data });
  }, section);
  await page.reload();
  return section;
}

/** For a page that has the app open. It reloads, so that the app reads the lessons. */
export async function seedLessons(page: Page, lessons: Lesson[]): Promise<void> {
  await page.evaluate(async (all) => {
    const opening = indexedDB.open('lihyara-classes', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore('lessons');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction('lessons', 'readwrite');
    for (const data of all) {
      const text = JSON.stringify({ version: 1, data });
      writing.objectStore('lessons').put(text, `${data.sectionId}/${data.id}`);
    }
    await new Promise((resolve) => (writing.oncomplete = resolve));
    opening.result.close();
  }, lessons);
  await page.reload();
}
