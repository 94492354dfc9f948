import type { Section } from '@/domain/classes/section';
import type { LessonEvent } from '@machines/classes/lessonMachine';
import { inject, type InjectionKey } from 'vue';
import type { Projector } from '../stage/useProjector';

interface RunningLesson {
  send: (event: LessonEvent) => void;
  can: (event: LessonEvent) => boolean;
  projector: Projector;
  /** Goes to the section's screen. The lesson stays as it is, to be continued. */
  leave: () => void;
}

export const lessonKey: InjectionKey<RunningLesson> = Symbol('lesson');

/** The running lesson machine. */
export function useLesson(): RunningLesson {
  const lesson = inject(lessonKey, undefined);
  if (!lesson) throw new Error('useLesson() needs a <LessonFlow> above it.');
  return lesson;
}

export function lessonPath({ id }: Section, ...steps: (string | number)[]): string {
  return [`/classes/${id}/lesson`, ...steps].join('/');
}
