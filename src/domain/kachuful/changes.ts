import { sheetOf, type Game } from './game';
import { standingsOf, type Standing } from './standings';

const FIGURES = ['bid', 'taken', 'total'] as const;

type Figure = (typeof FIGURES)[number];

export interface PlayerChanges {
  name: string;
  changes: { figure: Figure; was: number; now: number }[];
}

function figuresOf(standing: Standing | undefined, round: number): Partial<Record<Figure, number>> {
  return { ...standing?.lines[round]?.hand, total: standing?.total };
}

/** What correcting a round, or undoing that, did to each player whom it touched. */
export function changesInRound(before: Game, after: Game, round: number): PlayerChanges[] {
  const earlier = standingsOf(sheetOf(before, 0));

  return standingsOf(sheetOf(after, 0)).flatMap((standing) => {
    const old = figuresOf(earlier[standing.player], round);
    const current = figuresOf(standing, round);
    const changes = FIGURES.flatMap((figure) => {
      const [was, now] = [old[figure], current[figure]];
      return was === undefined || now === undefined || was === now ? [] : { figure, was, now };
    });
    return changes.length > 0 ? { name: standing.name, changes } : [];
  });
}
