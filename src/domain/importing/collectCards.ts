import { fingerprintText } from '@/domain/bytes/fingerprint';
import { hasKey, versionOf, type Card } from '@/domain/cards/card';
import { isEmbedded, isRemote } from '@/domain/decks/picturePath';
import { optionalText, parseCard, storedCardSchema } from '@/domain/decks/readCard';
import { MOST_CARDS } from '@/domain/decks/readDeck';
import { withSoundFigure } from '@/domain/figures/figureSchema';
import { embedsTooManyPixels, hasTooManyPixels } from '@/domain/pictureSize';
import * as v from 'valibot';
import { isTooLong, LONGEST_CARD, Refusal, textOf } from './limits';
import type { Entry, Finding, ImportedDeck, Question, Reading, Warning } from './types';

const SNIPPET_LENGTH = 60;
/** Names no file, so the card says that its picture is missing. */
const REFUSED_PICTURE = 'picture-too-large';

const importedCardSchema = v.object({
  ...storedCardSchema.entries,
  qrId: v.pipe(
    v.optional(optionalText, ''),
    v.transform((id) => id ?? ''),
  ),
});

const saysItNeedsKey = v.object({ needsKey: v.literal(true) });

/** Checks each question as the deck loader would, and accounts for every one that fails. */
export function collectCards(reading: Reading): ImportedDeck {
  const cards: Card[] = [];
  const pictures = new Map<string, Uint8Array>();
  const ids = new Set<string>();
  let count = 0;

  function cardOf(entry: Entry): Pick<Question, 'card' | 'omission'> {
    if ('omission' in entry) return { omission: entry.omission };
    const result = parseCard(entry.draft, reading.allowTypos, importedCardSchema);
    if ('fault' in result) return { omission: result.fault };

    const card = withSoundFigure(entry.needsKey ? withoutKey(result.card) : result.card);
    if (isTooLong(card)) return { omission: { code: 'tooLong' } };
    const id = card.qrId.toLowerCase();
    if (id && ids.has(id))
      return { card: { ...card, qrId: '' }, omission: { code: 'duplicateId' } };
    if (!hasKey(card) && !entry.needsKey && !v.is(saysItNeedsKey, entry.draft))
      return { card: { ...card, qrId: '' }, omission: { code: 'noKey' } };

    ids.add(id);
    if (cards.push(card) > MOST_CARDS) throw new Refusal({ code: 'tooManyCards' });
    return { card };
  }

  function gatherPicture(holder: Pick<Card, 'imageRes'>): Warning[] {
    const path = holder.imageRes;
    if (path && embedsTooManyPixels(path)) {
      holder.imageRes = REFUSED_PICTURE;
      return [{ code: 'hugePicture' }];
    }
    if (!path || isEmbedded(path) || pictures.has(path)) return [];
    if (isRemote(path)) return [{ code: 'remotePicture', path }];

    const bytes = reading.findPicture?.(path);
    if (!bytes) return [{ code: 'missingPicture', path }];
    if (hasTooManyPixels(bytes)) return [{ code: 'hugePicture', path }];
    pictures.set(path, bytes);
    return [];
  }

  function questionOf(entry: Entry, index: number): Question {
    const { card, omission } = cardOf(entry);
    const warnings = [...(('warnings' in entry && entry.warnings) || [])];
    if (card) warnings.push(...[card, ...card.answers].flatMap(gatherPicture));
    if (card && textOf(card).includes('\uFFFD')) warnings.push({ code: 'lostCharacters' });

    const source = entry.source.slice(0, LONGEST_CARD);
    const id = `${index} ${fingerprintText(source)} ${card ? versionOf(card) : ''}`;
    if (omission?.code !== 'notAQuestion') count++;
    const number = omission ? undefined : (card?.number ?? count);
    return { id, number, place: entry.place, source, card, omission, warnings };
  }

  const questions = reading.entries.map(questionOf);
  const { format, id, name, changedAt, sheet, encoding, findings: notes = [] } = reading;
  return {
    format,
    id,
    name,
    changedAt,
    cards,
    pictures: Object.fromEntries(pictures),
    questions,
    notes,
    findings: [...notes, ...questions.flatMap(findingsOf)],
    sheet,
    encoding,
  };
}

function withoutKey(card: Card): Card {
  const answers = card.answers.map((answer) => ({ ...answer, isCorrect: false }));
  return { ...card, answers, key: '', acceptableAnswers: [] };
}

function findingsOf({ place, source, omission, warnings }: Question): Finding[] {
  if (omission) return [{ kind: 'omitted', place, snippet: snippetOf(source), reason: omission }];
  return warnings.map((reason) => ({ kind: 'warning', place, snippet: snippetOf(source), reason }));
}

export function snippetOf(source: string): string {
  const start = source
    .slice(0, 4 * SNIPPET_LENGTH)
    .replace(/\s+/g, ' ')
    .trim();
  if (start.length <= SNIPPET_LENGTH) return start;
  return `${[...start].slice(0, SNIPPET_LENGTH - 1).join('')}…`;
}
