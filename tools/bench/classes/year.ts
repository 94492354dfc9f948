import { CARD_LETTERS, MARKS, type Lesson } from '@/domain/classes/lesson';
import { MOST_PUPILS, type Section } from '@/domain/classes/section';
import { seededRandom } from '@/domain/random';
import { sampleLesson, sampleQuestion, sampleSection } from '../../../tests/classes/support';

const SECTIONS = 8;
const ITEMS = 20;
const TOPICS = 40;
const FIRST_DAY = new Date('2026-06-08T08:00').getTime();
const DAY_MS = 24 * 60 * 60 * 1000;

export const sections: Section[] = Array.from({ length: SECTIONS }, (_, at) =>
  sampleSection(MOST_PUPILS, { id: `s${at + 1}`, name: `Section ${at + 1}` }),
);

/** Every section has the same test on a day. A twentieth are absent, and abler pupils do better. */
export function makeLessons(section: Section, count: number, seed: number): Lesson[] {
  const random = seededRandom(`${seed}/${section.id}`);
  const abilities = section.pupils.map(() => 0.2 + 0.6 * random());
  const anyLetter = (): string => CARD_LETTERS[Math.floor(4 * random())] ?? MARKS.blank;

  return Array.from({ length: count }, (_, day) => {
    const present = abilities.map((ability) => (random() < 0.05 ? undefined : ability));
    const questions = Array.from({ length: ITEMS }, (__, at) => {
      const key = anyLetter();
      const marks = present.map((ability) => {
        if (ability === undefined) return MARKS.absent;
        return random() < ability ? key : anyLetter();
      });
      return sampleQuestion(marks.join(''), {
        number: at + 1,
        key,
        cardId: `${day}-${at}`,
        topic: `Topic ${1 + ((day + (at % 4)) % TOPICS)}`,
        problem: `A jeepney travels ${day + at + 2} km in 3 hours. How far does it go in 5 hours?`,
      });
    });
    const changes = { id: `${section.id}-${day + 1}`, title: `Quiz ${day + 1}`, questions };
    return sampleLesson(section, [], { ...changes, time: FIRST_DAY + day * DAY_MS });
  });
}
