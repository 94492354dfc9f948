import { messages as tableMessages } from '@/common/table/messages';
import { SECONDS_BY_DIFFICULTY, type Seat } from '@machines/table/game';
import type { Standing } from '@machines/table/standings';

const { 1: easy, 3: average, 5: difficult } = SECONDS_BY_DIFFICULTY;

export const messages = {
  setup: {
    title: 'Table game',
    intro: 'Take turns on this device. A right answer scores 1, 3 or 5 points, by difficulty.',
    players: 'Players or teams, in turn order',
    player: (number: number): string => `Player ${number}`,
    add: 'Add a player',
    remove: (number: number): string => `Remove player ${number}`,
    duplicate: 'Another player has this name. Make it different.',
    timer: 'Timer',
    timerHint: `${easy}, ${average} or ${difficult} seconds by difficulty. Running out counts as a miss.`,
    timeFor: (name: string): string => `Time for ${name}`,
    timeFactor(factor: Seat['timeFactor']): string {
      if (factor === 0) return 'No limit';
      return factor === 1 ? 'Usual' : `${factor}×`;
    },
    start: 'Start game',
  },
  playing: {
    round: (number: number): string => `Round ${number}`,
    scan: 'Scan Location Card',
    otherWays: 'Type or pick a card',
    pass: 'Pass the turn',
    undo: 'Undo last answer',
    undoPass: 'Undo the pass',
    finish: 'Finish game',
    upNow: 'to play',
  },
  standings: {
    title: tableMessages.standings,
    rank: (rank: number, isShared: boolean): string =>
      `${isShared ? 'Shared rank' : 'Rank'} ${rank}:`,
    record: ({ correct, answered }: Standing): string =>
      answered === 0 ? 'No answers' : `${correct} of ${answered} right`,
    spoken: ({ name, points }: Standing): string => `${name}, ${tableMessages.points(points)}`,
    pointsLabel: (count: number): string => (count === 1 ? 'point' : 'points'),
  },
  finished: {
    title(winners: string[]): string {
      return winners.length === 1
        ? `${winners[0]} wins!`
        : `${new Intl.ListFormat('en').format(winners)} share the win!`;
    },
    noPoints: 'Game over',
    badge: 'Final standings',
    again: 'Play again',
    newPlayers: 'Change players',
    reopen: 'Go back into this game',
  },
};
