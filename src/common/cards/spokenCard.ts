import { inEnglish } from '@/common/i18n/inEnglish';
import { sentences } from '@/common/ui/speech/sentences';
import type { Answer, Card } from '@/domain/cards/card';
import { narrate } from '@/domain/math';
import { letterOf } from './describeCard';
import { t } from './locales';
import { isPictureMissing } from './usePictures';

/** A deck's text in words, which are English on a page in any language. */
export function spokenText(text: string): string {
  return inEnglish(narrate(text));
}

export function spokenProblem({ problemText, imageRes, imageAlt }: Card): string {
  // A line that goes on in lower case is the same sentence.
  const problem = spokenText(problemText).replace(/\n(?=\p{Ll}{2})/gu, ' ');
  if (!isPictureMissing(imageRes)) return sentences(problem, inEnglish(imageAlt));
  return sentences(
    problem,
    t('missingPicture'),
    imageAlt && t('describedAs', { alt: inEnglish(imageAlt) }),
  );
}

export function spokenChoices(choices: readonly Answer[]): string {
  const spoken = choices.map(({ text, imageRes, imageAlt }) =>
    [
      spokenText(text),
      inEnglish(imageAlt),
      isPictureMissing(imageRes) && t('missingPictureBriefly'),
    ].filter(Boolean),
  );
  return sentences(...spoken.map((parts, index) => `${letterOf(index)}: ${parts.join(', ')}`));
}
