import { canJudge, checkAnswer } from '@/domain/answers';
import type { RetryReason } from '@/domain/answers/types';
import type { Card } from '@/domain/cards/card';
import type { Judge } from '@machines/play/context';
import { t } from '../states/locales';

/** Says what to do next. No message holds an example, because it could be some card's answer. */
export function explainRetry(reason: RetryReason): string {
  if (reason.code === 'wrongForm') return t(`retry.wrongForm.${reason.form}`);
  return t(`retry.${reason.code}`, { ...reason });
}

export function judgeFor(card: Card): Judge | undefined {
  if (!canJudge(card)) return undefined;

  return (text) => {
    const judgement = checkAnswer(card, text);
    if (judgement.verdict === 'retry') return { text, reason: explainRetry(judgement.reason) };
    // A wrong choice goes on record in the deck's words, so that its mistake can be named.
    const choice = judgement.verdict === 'incorrect' ? judgement.choice : undefined;
    return { picked: choice?.text ?? text.trim(), verdict: judgement.verdict };
  };
}
