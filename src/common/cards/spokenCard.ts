import { t } from '@/common/i18n/locales';
import { sentences } from '@/common/ui/speech/sentences';
import type { Answer, Card } from '@/domain/cards/card';
import { narrate } from '@/domain/math';
import { letterOf } from './describeCard';
import { isPictureMissing } from './usePictures';

export function spokenProblem({ problemText, imageRes, imageAlt }: Card): string {
  // A line that goes on in lower case is the same sentence.
  const problem = narrate(problemText).replace(/\n(?=\p{Ll}{2})/gu, ' ');
  if (!isPictureMissing(imageRes)) return sentences(problem, imageAlt);
  return sentences(
    problem,
    t('cards.missingPicture'),
    imageAlt && t('cards.describedAs', { alt: imageAlt }),
  );
}

export function spokenChoices(choices: readonly Answer[]): string {
  const spoken = choices.map(({ text, imageRes, imageAlt }) =>
    [
      narrate(text),
      imageAlt,
      isPictureMissing(imageRes) && t('cards.missingPictureBriefly'),
    ].filter(Boolean),
  );
  return sentences(...spoken.map((parts, index) => `${letterOf(index)}: ${parts.join(', ')}`));
}
