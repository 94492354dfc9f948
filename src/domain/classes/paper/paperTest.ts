import { fingerprintText, toHex } from '@/domain/bytes/fingerprint';
import type { Card } from '@/domain/cards/card';
import { timeSchema } from '@/domain/days';
import * as v from 'valibot';
import { MARKS, questionOf, type Item, type Lesson, type Question } from '../lesson';
import { itemsOf } from '../plan';
import { questionSchema } from '../schemas';
import { rollOf, type Section } from '../section';

/** A browser's print preview stalls on many more. */
export const MOST_TEST_QUESTIONS = 500;

/** A test as it was printed. It is a copy, so it marks the papers whatever becomes of the deck. */
export interface PaperTest {
  /** Made from its questions, so printing it again makes no second one. */
  id: string;
  deckId: string;
  title: string;
  time: number;
  questions: Question[];
}

export const paperTestSchema: v.GenericSchema<PaperTest> = v.object({
  id: v.string(),
  deckId: v.string(),
  title: v.string(),
  time: timeSchema,
  questions: v.array(questionSchema),
});

interface Arrangement {
  deckId: string;
  shufflesQuestions: boolean;
  shufflesChoices: boolean;
}

/** The same cards always come out the same, so a second printing matches the first. */
export function paperItemsOf(cards: readonly Card[], arrangement: Arrangement): Item[] {
  const { deckId, shufflesQuestions, shufflesChoices } = arrangement;
  const asPrinted = cards.map((card) => ({
    ...card,
    // A lone choice would give the answer away.
    answers: card.answers.length > 1 ? card.answers : [],
    keepOrder: card.keepOrder || !shufflesChoices,
  }));
  return itemsOf(asPrinted, { deckId, seed: deckId, isShuffled: shufflesQuestions });
}

/**
 * Version B, from A's cards in their printed order, each with other numbers where it can have them.
 * If most are unchanged, only another order keeps neighbours from copying.
 */
export function versionBOf(
  versionA: readonly Item[],
  twins: readonly Card[],
  arrangement: Arrangement,
): Item[] {
  const changed = twins.filter(({ qrId }, at) => qrId !== versionA[at]?.card.qrId);
  return paperItemsOf(twins, {
    ...arrangement,
    deckId: `${arrangement.deckId}/B`,
    shufflesQuestions: 2 * changed.length <= twins.length,
  });
}

export function paperTestOf(
  items: readonly Item[],
  about: Omit<PaperTest, 'id' | 'questions'>,
): PaperTest {
  const questions = items.map((item) => questionOf(item, ['']));
  return { ...about, id: toHex(fingerprintText(JSON.stringify(questions))), questions };
}

/** Printed on the paper and its key, to tell them from another version. */
export function testCodeOf(testId: string): string {
  return testId.slice(0, 4).toUpperCase();
}

/** The test's lesson in a section, before any paper is marked. */
export function lessonOfTest(test: PaperTest, section: Section, id: string, time: number): Lesson {
  const pupilIds = rollOf(section).map((pupil) => pupil.id);
  const rounds = [MARKS.absent.repeat(pupilIds.length)];
  return {
    id,
    sectionId: section.id,
    deckId: test.deckId,
    testId: test.id,
    title: test.title,
    kind: 'paper',
    time,
    changedAt: time,
    pupilIds,
    questions: test.questions.map((question) => ({ ...question, rounds })),
  };
}
