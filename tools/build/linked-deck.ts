import { SKILLS } from '@/domain/skills';
import { kindId } from '@/domain/skills/writeCard';
import { format, resolveConfig } from 'prettier';

export const DECK_FILE = 'public/lihyara_all_cards.json';

const PLACES = 4;

function rounded(_: string, value: unknown): unknown {
  return typeof value === 'number' ? Number(value.toFixed(PLACES)) : value;
}

/** The deck's text, with each card's `skill` and `figure` as the skills give them. */
export async function withLinks(text: string): Promise<string> {
  const links = SKILLS.flatMap((skill) =>
    skill.kinds.flatMap((kind) =>
      (kind.printed ?? []).map((printed) => ({ ...printed, skill: kindId(skill, kind) })),
    ),
  );
  const deck: { cards: { qrId: string; skill?: string; figure?: string }[] } = JSON.parse(text);
  for (const card of deck.cards) {
    const link = links.find(({ id }) => id === card.qrId);
    delete card.skill;
    delete card.figure;
    card.skill = link?.skill;
    card.figure = JSON.stringify(link?.figure, rounded);
  }

  // A figure goes in on one line, which Prettier breaks only where it must.
  const written = JSON.stringify(deck, null, 2).replace(/(?<="figure": )".*"/g, (quoted): string =>
    JSON.parse(quoted),
  );
  return format(written, { ...(await resolveConfig(DECK_FILE)), filepath: DECK_FILE });
}
