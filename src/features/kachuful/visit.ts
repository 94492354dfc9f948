import type { GamePlayed } from '@/common/features';
import { t as common } from '@/common/i18n/locales';
import { sentences } from '@/common/ui/speech/sentences';
import { sheetOf } from '@/domain/kachuful/game';
import { replay } from '@/domain/kachuful/record';
import type { Sheet } from '@/domain/kachuful/sheet';
import { useGameStore } from './game/gameStore';
import { useHistoryStore } from './history/historyStore';
import { t } from './locales';
import { headlineOf } from './sheet/headline';

/** A game that has ended is both in the history and on the table, under one ID. */
function sheetsOfVisit(): Sheet[] {
  const { record: onTable, aside } = useGameStore();
  const sheets = new Map(useHistoryStore().unfiled);
  const putAside = [...aside.byId.values()].map(({ record }) => record);
  for (const record of putAside.concat(onTable ?? [])) {
    sheets.set(record.id, sheetOf(replay(record), record.startedAt));
  }
  return [...sheets.values()].filter(({ rounds }) => rounds.length > 0);
}

export function describeVisit(): GamePlayed | undefined {
  const results = sheetsOfVisit().map((sheet) =>
    sentences(t('rounds', { count: sheet.rounds.length }), headlineOf(sheet)),
  );
  return results.length > 0 ? { name: common('pages.kachuful'), results } : undefined;
}
