import { formatList } from '@/common/i18n/format';
import { t as scannerText } from '@/common/scanner/locales';
import { MAX_PHOTO_BYTES } from '@/common/scanner/reading/readPhoto';
import { groupBy } from '@/domain/groupBy';
import { MOST_MEGAPIXELS } from '@/domain/pictureSize';
import type { CardAnswer } from '@/vision/answerCards/sweep';
import { t } from './locales';
import type { Reply } from './reader.worker';
import { looksSideways, uprightReads } from './upright';

interface News {
  answers: CardAnswer[];
  text: string;
}

/**
 * The answers in a photo, and what to tell the teacher of it. `names` is by card, and `turns` is
 * how many quarter-turns clockwise she has given it.
 */
export function newsOf(reply: Reply, names: ReadonlyMap<number, string>, turns: number): News {
  if ('problem' in reply) {
    const limits = { megabytes: MAX_PHOTO_BYTES / 1e6, megapixels: MOST_MEGAPIXELS };
    return { answers: [], text: scannerText(`photoProblems.${reply.problem}`, limits) };
  }
  const reads = uprightReads(reply, -90 * turns);
  if (reads.length === 0) return { answers: [], text: t('photos.noCards') };
  // Once she has turned it all the way round, she knows better.
  if (turns < 4 && looksSideways(reads)) {
    return { answers: [], text: t('photos.sideways') };
  }

  const answers: CardAnswer[] = [];
  const unread = { askew: [] as string[], twice: [] as string[], strangers: [] as string[] };
  for (const [card, copies] of groupBy(reads, (read) => read.card)) {
    const name = names.get(card);
    const [letter, another] = new Set(copies.flatMap((copy) => copy.letter ?? []));
    if (name === undefined) unread.strangers.push(String(card));
    else if (!letter) unread.askew.push(name);
    else if (another) unread.twice.push(name);
    else answers.push({ card, letter });
  }
  const notes = (['askew', 'twice', 'strangers'] as const)
    .filter((kind) => unread[kind].length > 0)
    .map((kind) =>
      t(`photos.${kind}`, { list: formatList(unread[kind]), count: unread[kind].length }),
    );
  return { answers, text: [t('photos.read', { count: answers.length }), ...notes].join(' ') };
}
