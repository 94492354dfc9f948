<script setup lang="ts">
import { prepareDeckMath } from '@/common/cards/deckStore';
import { loadAnyDeck } from '@/common/cards/library/allDecks';
import { useGoBack } from '@/common/navigation/useGoBack';
import { useMachineRoute } from '@/common/navigation/useMachineRoute';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import { isUnfinished, itemsIn } from '@/domain/classes/asking';
import type { Lesson } from '@/domain/classes/lesson';
import type { Section } from '@/domain/classes/section';
import { lessonMachine } from '@machines/classes/lessonMachine';
import { computedWithControl } from '@vueuse/core';
import { useActor } from '@xstate/vue';
import { computed, provide, watch } from 'vue';
import { fromPromise } from 'xstate';
import { useLessonStore } from '../lessonStore';
import { useProjector } from '../stage/useProjector';
import type { StageView } from '../stage/view';
import EndScreen from './EndScreen.vue';
import { holdersIn, pupilsOf } from './holders';
import { t } from './locales';
import QuestionScreen from './question/QuestionScreen.vue';
import SetupScreen from './setup/SetupScreen.vue';
import { lessonKey, lessonPath } from './useLesson';
import { useLessonKeys } from './useLessonKeys';
import { viewOf } from './viewOf';

const { section } = defineProps<{ section: Section }>();

const lessons = useLessonStore();
const stored = (id?: string): Lesson | undefined =>
  lessons.everyOf(section.id)?.find((each) => each.id === id);
let savedAt = 0;
let lastSaved: Lesson | undefined;

function save(lesson: Lesson): void {
  lastSaved = lesson;
  const isEmpty = !lesson.progress && lesson.questions.length === 0;
  void (isEmpty ? lessons.remove(lesson) : lessons.save(lesson));
  savedAt = stored(lesson.id)?.changedAt ?? savedAt;
}

const machine = lessonMachine.provide({
  actions: {
    save(_, lesson) {
      if (lesson && lesson !== lastSaved && lesson !== stored(lesson.id)) save(lesson);
    },
  },
  actors: {
    loadDeck: fromPromise(async ({ input: plan }) => {
      const deck = plan && (await loadAnyDeck(plan.deckId));
      await prepareDeckMath(deck?.cards ?? []);
      return deck;
    }),
  },
});
const { snapshot, send, actorRef } = useActor(machine);

const isRunning = computed(() => snapshot.value.matches('running'));
const isEnded = computed(() => snapshot.value.matches('ended'));
const lesson = computed(() => snapshot.value.context.lesson);
const deck = computed(() => snapshot.value.context.deck);
const pupils = computed(() => pupilsOf(section));
const holders = computed(() => holdersIn(lesson.value, pupils.value));
const planned = computed(() => snapshot.value.context.planned);
const shownKeys = computed(() => {
  const { questions = [], progress } = lesson.value ?? {};
  return progress && [...questions, ...progress.drafts].map((it) => it.number + it.key).join();
});
// Not for every card that is read: a deck may have 10,000 questions, and the stage would be redrawn.
const items = computedWithControl([planned, shownKeys], () =>
  isUnfinished(lesson.value) ? itemsIn(lesson.value, planned.value) : [],
);
const view = computed((): StageView => {
  if (!lesson.value || snapshot.value.matches('opening')) {
    return { phase: 'ready', title: section.name, note: t('setup.getReady'), total: 0 };
  }
  return { ...viewOf(lesson.value, items.value, holders.value), pictures: deck.value?.pictures };
});

// Now and not once mounted, so that the address is followed before anything is drawn.
actorRef.start();
const press = useLessonKeys(send, () => isRunning.value || isEnded.value);
provide(lessonKey, {
  send,
  can: (event) => snapshot.value.can(event),
  projector: useProjector(view, press),
  leave: useGoBack({ to: `/classes/${section.id}` }),
});

// A whole lesson is one history entry, so Back leaves it as it is and Forward continues it.
useMachineRoute({
  place() {
    const { id, progress } = lesson.value ?? {};
    return { path: id ? lessonPath(section, id, progress?.at ?? 'end') : lessonPath(section) };
  },
  depthOf: () => 0,
  follow({ params }) {
    const [id] = String(params.step ?? '').split('/');
    const wanted = stored(id);
    if (id === lesson.value?.id) return;
    send(wanted?.kind === 'cards' ? { type: 'open', lesson: wanted } : { type: 'leave' });
  },
});

// Another tab may be running this lesson too, or correcting its report.
watch(
  () => stored(lesson.value?.id),
  (latest) => {
    const isNewer = latest && latest.changedAt > Math.max(savedAt, lesson.value?.changedAt ?? 0);
    if (isNewer) send({ type: 'load', lesson: latest });
  },
);

watch([isRunning, pupils], () => {
  if (isRunning.value) send({ type: 'roll', pupilIds: pupils.value.map(({ id }) => id) });
});
</script>

<template>
  <UiNotice v-if="lesson && lessons.isUnsaved(lesson.id)" class="unsaved" :text="t('unsaved.text')">
    <UiButton @click="save(lesson)">{{ t('unsaved.retry') }}</UiButton>
  </UiNotice>
  <QuestionScreen
    v-if="isRunning && isUnfinished(lesson)"
    :key="lesson.id"
    :lesson
    :deck
    :items
    :pupils
    :holders
    :view
  />
  <EndScreen v-else-if="isEnded && lesson" :section :lesson :pupils :view />
  <SetupScreen v-else-if="!lesson" :section :pupils />
</template>

<style scoped>
.unsaved {
  margin-bottom: var(--gap-s);
}
</style>
