import { useOpenCard } from '@/common/cards/useOpenCard';
import { createId } from '@/common/storage/createId';
import { useTableStore } from '@/common/table/tableStore';
import { freshId } from '@/domain/skills/ids';
import { useSessionStore, type Session } from './sessionStore';

interface Starter {
  start: (problems: string[]) => void;
  /** Plays those of the session's problems that are left. */
  carryOn: (session: Session, left: string[]) => void;
}

/** The ID of a problem of this kind that nobody has seen. */
export function newProblem(kind: string): string {
  return freshId(kind, createId());
}

/** With `replace`, the session takes the calling page's place in the history. */
export function useStartSession({ replace } = { replace: false }): Starter {
  const sessions = useSessionStore();
  const table = useTableStore();
  const openCard = useOpenCard();

  function carryOn(session: Session, [text, ...queue]: string[]): void {
    if (text === undefined) return;
    sessions.save({ session });
    table.pause();
    const runLength = session.problems.length;
    openCard({ text, via: 'session', queue, runLength, help: {} }, { replace });
  }

  return { start: (problems) => carryOn({ startedAt: Date.now(), problems }, problems), carryOn };
}
