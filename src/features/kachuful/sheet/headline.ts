import type { Screen } from '@/common/ui/screen/screenStore';
import { sentences } from '@/common/ui/speech/sentences';
import type { Sheet } from '@/domain/kachuful/sheet';
import { byRank, hasPlayed, standingsOf, type Standing } from '@/domain/kachuful/standings';
import { isolate } from '@/domain/names';
import { Table2, Trophy } from '@lucide/vue';
import { formatNames, formatPoints, formatTime, scoringName } from '../format';
import { t } from '../locales';

/** More names than this would not fit in a heading. */
const MOST_NAMED = 3;

const leadersOf = (all: readonly Standing[]): Standing[] => all.filter(({ rank }) => rank === 1);

function nameOrCount(players: readonly Standing[]): string {
  const count = players.length;
  return count > MOST_NAMED ? t('sheet.players', { count }) : formatNames(players);
}

export function leadOf(standings: readonly Standing[]): string {
  const leaders = leadersOf(standings);
  const who = nameOrCount(leaders);
  if (leaders.length === standings.filter(hasPlayed).length) return t('sheet.level');
  if (leaders.length > 1) return t('sheet.sharedLead', { who });
  const [first = 0, second = 0] = byRank(standings).map(({ total }) => total);
  return t('sheet.leadsBy', { who, margin: first - second });
}

/** Who won, or else who leads. */
export function headlineOf(sheet: Sheet): string {
  const standings = standingsOf(sheet);
  if (!sheet.isOver) return leadOf(standings);
  const winners = leadersOf(standings);
  return t('sheet.win', { who: nameOrCount(winners), count: winners.length });
}

function lengthOf({ rounds, roundCount, isOver }: Sheet): string {
  if (rounds.length === roundCount) return t('rounds', { count: roundCount });
  const progress = { scored: rounds.length, rounds: roundCount };
  return t(isOver ? 'sheet.endedAfter' : 'sheet.after', progress);
}

export function factsOf(sheet: Sheet): string[] {
  const scoring = t('sheet.scoring', { name: scoringName(sheet.rules.scoring) });
  // The time ends in figures, so words come after it.
  return [lengthOf(sheet), formatTime(sheet.startedAt), scoring];
}

export function sheetHeader(sheet: Sheet, badge?: string): Omit<Screen, 'state'> {
  const totals = byRank(standingsOf(sheet))
    .filter(hasPlayed)
    .map(({ name, total }) => `${isolate(name)}, ${formatPoints(total)}`);
  return {
    look: 'wide',
    icon: sheet.isOver ? Trophy : Table2,
    title: headlineOf(sheet),
    badges: badge ? [badge, ...factsOf(sheet)] : factsOf(sheet),
    summary: sentences(...totals),
  };
}
