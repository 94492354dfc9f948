import { inEnglish } from '@/common/i18n/inEnglish';
import { sentences } from '@/common/ui/speech/sentences';
import type { Verdict } from '@/domain/words/battle';
import type { WordPair } from '@/domain/words/map';
import type { Question, SpellQuestion } from '@/domain/words/questions/question';
import { t } from '../locales';

/** A voice would make a syllable of "pl". */
export function spellOut(letters: string): string {
  return [...letters].map((letter) => (letter === ' ' ? 'space' : letter)).join(', ');
}

/** "a, p, blank, l, e". All in English, so that one voice says it. */
export function spellGap({ before, after, choices: [fill = ''] }: SpellQuestion): string {
  const blanks = Array.from(fill, () => 'blank');
  return [spellOut(before), ...blanks, spellOut(after)].join(', ');
}

/** The English on screen. Where the answer is English, every choice is said alike. */
export function englishToHear(question: Question, open: WordPair[]): string {
  if (question.type === 'match') return inEnglish(sentences(...open.map(({ en }) => en)));
  if (question.type === 'spell') return inEnglish(spellGap(question));
  return inEnglish(question.from === 'en' ? question.word.en : sentences(...question.choices));
}

export function describeQuestion(question: Question): string {
  if (question.type === 'match') {
    const { en, ko } = question.columns;
    const english = en.map((word) => inEnglish(word.en));
    return sentences(t('battle.match'), ...english, ...ko.map((word) => word.ko));
  }
  const { word, choices } = question;
  if (question.type === 'choice') {
    const asked = inEnglish(word[question.from]);
    return sentences(asked, t(`battle.ask.${question.from}`), inEnglish(sentences(...choices)));
  }
  const task = [t('battle.spell'), word.ko, inEnglish(spellGap(question))];
  return sentences(...task, t('battle.answers'), inEnglish(sentences(...choices.map(spellOut))));
}

export function missTitle({ picked }: Verdict): string {
  return picked === undefined ? t('battle.timeUp') : t('battle.wrong');
}

export function describeMiss(verdict: Verdict, question: Question): string {
  const { en, ko } = verdict.word;
  const spelling = question.type === 'spell' && spellOut(en);
  return sentences(
    missTitle(verdict),
    t('battle.rightAnswer'),
    inEnglish(sentences(en, spelling)),
    ko,
  );
}
