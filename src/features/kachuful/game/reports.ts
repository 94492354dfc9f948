import { sentences } from '@/common/ui/speech/sentences';
import { changesInRound } from '@/domain/kachuful/changes';
import type { Game } from '@/domain/kachuful/game';
import type { Move } from '@/domain/kachuful/moves';
import { nameOf } from '@/domain/kachuful/players';
import type { GameRecord, Session } from '@/domain/kachuful/record';
import { isolate } from '@/domain/names';
import { formatFigure } from '../format';
import { t } from '../locales';

export type Direction = 'undo' | 'redo';

/** What an undo, a redo or a correction did. It is both shown and said. */
export interface Report {
  headline: string;
  /** A line for each player whose figures a correction changed. */
  details: string[];
  /** The player whose number in this round changed. */
  player?: number;
}

/** The move that a step would take back or make again. */
export function moveTo(direction: Direction, { moves, undone }: GameRecord): Move | undefined {
  return direction === 'undo' ? moves.at(-1) : undone[0];
}

export function describeMove(move: Move, { players }: Game): string {
  const playerName = 'player' in move ? nameOf(players, move.player) : undefined;
  const values = {
    name: 'name' in move ? move.name : playerName,
    tricks: 'tricks' in move ? move.tricks : undefined,
    round: 'index' in move ? move.index + 1 : undefined,
  };
  if (move.type === 'setPresence') return t(`moves.setPresence.${move.presence}`, values);
  return t(`moves.${move.type}`, values);
}

function describeChanges(before: Game, after: Game, round: number): string[] {
  return changesInRound(before, after, round).map(({ name, changes }) => {
    const phrases = changes.map(({ figure, was, now }) =>
      t(`changes.${figure}`, { was: formatFigure(was), now: formatFigure(now) }),
    );
    return `${isolate(name)}: ${phrases.join(', ')}`;
  });
}

export function reportCorrection(round: number, before: Session, after: Session): Report {
  return {
    headline: t('correcting.saved', { round: round + 1 }),
    details: describeChanges(before.game, after.game, round),
  };
}

export function reportStep(direction: Direction, before: Session, { game }: Session): Report {
  const move = moveTo(direction, before.record);
  if (!move) return { headline: t(`bar.nothing.${direction}`), details: [] };

  const headline = t(`bar.done.${direction}`, { move: describeMove(move, game) });
  if (move.type === 'correct') {
    return { headline, details: describeChanges(before.game, game, move.index) };
  }
  if (move.type !== 'bid' && move.type !== 'take') return { headline, details: [] };

  const hand = game.deal.hands.find(({ player }) => player === move.player);
  const number = move.type === 'bid' ? hand?.bid : hand?.taken;
  const backTo = number !== undefined && number !== move.tricks && t('bar.backTo', { number });
  return { headline: sentences(headline, backTo), details: [], player: move.player };
}
