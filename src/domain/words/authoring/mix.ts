import { BOARD_PAIRS, totalOf, type Mix, type WordPair } from '../map';
import { findMapFault, MOST_QUESTIONS, type MapFault } from '../questions/plan';
import { wordsOf, type Row } from './rows';

/** What the teacher's screens call the types of question. */
export const LETTERS: Record<keyof Mix, string> = { choice: 'A', match: 'B', spell: 'C' };

const USUAL_SHARE_OF_BOARDS = 0.3;
const USUAL_SHARE_OF_SPELLING = 0.25;

const clamp = (value: number, most: number): number => Math.max(0, Math.min(most, value));

function inBoards(wanted: number, most: number): number {
  const boards = clamp(Math.round(wanted / BOARD_PAIRS), Math.floor(most / BOARD_PAIRS));
  return boards * BOARD_PAIRS;
}

/** Type A takes what the others leave. */
function mixIn(total: number, wantedMatch: number, wantedSpell: number): Mix {
  const match = inBoards(wantedMatch, total);
  const spell = clamp(Math.round(wantedSpell), total - match);
  return { choice: total - match - spell, match, spell };
}

/** Types B and C give way to each other only once type A has none left. */
export const setMatch = (mix: Mix, wanted: number): Mix => mixIn(totalOf(mix), wanted, mix.spell);

export function setSpell(mix: Mix, wanted: number): Mix {
  const total = totalOf(mix);
  const spell = clamp(Math.round(wanted), total);
  return mixIn(total, inBoards(mix.match, total - spell), spell);
}

/** The types that the teacher sets, and in what steps. */
export const ADJUSTERS = {
  match: { set: setMatch, step: BOARD_PAIRS },
  spell: { set: setSpell, step: 1 },
};

/** The nearest mix to these shares that adds up to the total. */
export function scaleMix(shares: Mix, total: number): Mix {
  const scale = total / totalOf(shares);
  return mixIn(total, shares.match * scale, shares.spell * scale);
}

/** Each word once, with as many types of question as the words allow. */
export function suggestMix(words: WordPair[]): Mix {
  const total = Math.max(1, clamp(words.length, MOST_QUESTIONS));
  const plain = { choice: total, match: 0, spell: 0 };
  const ifPlayable = (mix: Mix, otherwise: Mix): Mix =>
    findMapFault({ words, mix }) ? otherwise : mix;

  const withBoards = ifPlayable(setMatch(plain, total * USUAL_SHARE_OF_BOARDS), plain);
  return ifPlayable(setSpell(withBoards, total * USUAL_SHARE_OF_SPELLING), withBoards);
}

export interface Size {
  words: number;
  total: number;
}

/** A total that makes room for added words, if there is call for one. */
export function raisedTotal(now: Size, published?: Size): number | undefined {
  const isAsPublished = published?.total === now.total;
  if (isAsPublished && now.words <= published.words) return undefined;
  const inProportion = isAsPublished ? Math.round((now.total * now.words) / published.words) : 0;
  const raised = clamp(Math.max(now.words, inProportion), MOST_QUESTIONS);
  return raised > now.total ? raised : undefined;
}

interface DraftQuestions {
  rows: Row[];
  /** Absent until the teacher changes the suggested one. */
  mix?: Mix;
}

export function mixOf({ mix, rows }: DraftQuestions): Mix {
  return mix ?? suggestMix(wordsOf(rows));
}

/** Why the draft could not be played, if it could not. */
export function faultOf(draft: DraftQuestions): MapFault | undefined {
  return findMapFault({ words: wordsOf(draft.rows), mix: mixOf(draft) });
}
