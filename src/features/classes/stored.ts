import { defineKind, DRAFTS, namedItems, plainItems, type Items } from '@/common/backup/contents';
import type { MergeRule, Stored } from '@/common/backup/declaration';
import { keepBoth, keepOwn } from '@/common/backup/mergeRules';
import { paperTestFormat } from '@/common/cards/paperTest/paperTestStore';
import { pack, unpack, type Format } from '@/common/storage/format';
import { entriesAt, entriesOf, fieldOf, isSame, isTorn, listOf } from '@/domain/backup/snapshot';
import type { Snapshot } from '@/domain/backup/snapshot';
import { fingerprintText, toHex } from '@/domain/bytes/fingerprint';
import { mergeLessons, mergeSections } from '@/domain/classes/merge';
import { standingOf } from '@/domain/classes/phoneResults';
import { setupFormat } from './lesson/setup/setupStore';
import { lessonDatabase, lessonFormat } from './lessonStore';
import { t } from './locales';
import { entryFormat } from './phones/classStore';
import { pupilResultsFormat } from './phones/pupilResultsStore';
import { draftFormat } from './sections/draftStore';
import { sectionFormat } from './sectionStore';

type Join<Data> = (own: Data, incoming: Data) => Data;

/** Undefined if this release cannot read both. */
function joinTexts<Data>(
  format: Format<Data>,
  join: Join<Data>,
  ...texts: [string, string]
): string | undefined {
  const [own, incoming] = [unpack(format, texts[0]), unpack(format, texts[1])];
  if ('problem' in own || 'problem' in incoming) return undefined;
  const joined = join(own.data, incoming.data);
  return isSame(joined, own.data) ? texts[0] : pack(format, joined);
}

function joinBy<Data>(format: Format<Data>, join: Join<Data>): MergeRule {
  return (key, own, incoming, choice) => {
    const text = joinTexts(format, join, own, incoming);
    return text ? [[key, text]] : keepBoth(key, own, incoming, choice);
  };
}

/** The class report reads every set, whatever its key, and counts no answer twice. */
const keepEverySet: MergeRule = (key, own, incoming) => {
  const results = fieldOf(incoming, 'results');
  if (isSame(results, fieldOf(own, 'results'))) return [];
  return [[`${key}-${toHex(fingerprintText(JSON.stringify(results ?? incoming)))}`, incoming]];
};

function listSets(snapshot: Snapshot): Items {
  const sets = [
    ...entriesOf(snapshot, entryFormat).map(([, text]) => fieldOf(text, 'results')),
    ...entriesOf(snapshot, pupilResultsFormat).flatMap(([, text]) => listOf(text)),
  ];
  return plainItems(sets.map((results) => [JSON.stringify(results), '']));
}

/** Named with their cards, so that the preview shows one that a merge had to change. */
function listPupils(snapshot: Snapshot): Items {
  const pupils = entriesOf(snapshot, sectionFormat).flatMap(([, text]) => {
    const section = unpack(sectionFormat, text);
    return 'data' in section ? section.data.pupils : [];
  });
  // One who has moved is also in the section that they left.
  pupils.sort((a, b) => Number(!a.hasLeft) - Number(!b.hasLeft));
  return new Map(
    pupils.map(({ id, name, card, hasLeft }) => {
      const content = t(hasLeft ? 'stored.leaver' : 'stored.pupil', { name, card });
      return [id, { content, name: content }];
    }),
  );
}

export const stored: Stored<'lessons'> = {
  formats: [
    { format: sectionFormat, rule: joinBy(sectionFormat, mergeSections) },
    { format: draftFormat, spareLabel: () => t('stored.draft') },
    { format: lessonFormat },
    { format: setupFormat, rule: keepOwn },
    { format: paperTestFormat, rule: keepOwn },
    { format: entryFormat, rule: keepEverySet },
    {
      format: pupilResultsFormat,
      rule: joinBy(pupilResultsFormat, (own, incoming) => standingOf([...own, ...incoming])),
    },
  ],
  databases: [
    { database: lessonDatabase, backedUp: 'whole', label: () => t('stored.lessonDatabase') },
  ],
  contents: [
    {
      kind: defineKind('sections', t),
      list: (snapshot) => namedItems(entriesOf(snapshot, sectionFormat), 'name'),
    },
    { kind: defineKind('pupils', t), list: listPupils },
    {
      kind: defineKind('lessons', t),
      list: (snapshot) => namedItems(entriesAt(snapshot, 'lessons')),
    },
    {
      kind: defineKind('printedTests', t),
      list: (snapshot) => namedItems(entriesOf(snapshot, paperTestFormat), 'questions'),
    },
    { kind: defineKind('classResults', t), list: listSets },
    { kind: DRAFTS, list: (snapshot) => namedItems(entriesOf(snapshot, draftFormat)) },
  ],
  merge({ lessons }, backup) {
    for (const [key, incoming] of entriesAt(backup, 'lessons')) {
      const own = lessons.get(key);
      if (own === undefined || isTorn(own)) lessons.set(key, incoming);
      else if (own !== incoming)
        lessons.set(key, joinTexts(lessonFormat, mergeLessons, own, incoming) ?? own);
    }
  },
};
