<script setup lang="ts">
import IconButton from '@/common/ui/parts/IconButton.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { useKeepAwake } from '@/common/ui/useKeepAwake';
import { currentOf, recordedOf, type Unfinished } from '@/domain/classes/asking';
import type { Item } from '@/domain/classes/lesson';
import { isMarkedByHand } from '@/domain/classes/plan';
import type { DeckPackage } from '@/domain/decks/deckPackage';
import { ChevronRight, EyeOff, PenLine, Repeat2, SkipForward, Undo2 } from '@lucide/vue';
import { useFullscreen } from '@vueuse/core';
import { computed, ref, useTemplateRef, watch } from 'vue';
import ClassStage from '../../stage/ClassStage.vue';
import LessonCode from '../../stage/LessonCode.vue';
import { spokenView } from '../../stage/spokenView';
import type { StageView } from '../../stage/view';
import type { Holder, MarkedHolder } from '../holders';
import { t } from '../locales';
import { useLesson } from '../useLesson';
import CardReading from './CardReading.vue';
import ClassRoll from './ClassRoll.vue';
import HandMarking from './HandMarking.vue';
import LessonMenu from './LessonMenu.vue';
import QuestionBar from './QuestionBar.vue';

const { lesson, deck, view } = defineProps<{
  lesson: Unfinished;
  deck?: DeckPackage;
  items: Item[];
  pupils: Holder[];
  holders: MarkedHolder[];
  view: StageView;
}>();

const { send, leave } = useLesson();
const { isFullscreen } = useFullscreen();
const root = useTemplateRef('root');
const dialog = ref<'menu' | 'hand'>();

const question = computed(() => currentOf(lesson));
const isOpen = computed(() => view.phase === 'open');
const isRecorded = computed(() => recordedOf(lesson) !== undefined);
const isByHand = computed(() => view.item !== undefined && isMarkedByHand(view.item.card));
const round = computed(() => `${lesson.progress.at}/${question.value?.rounds.length}`);
const code = computed(
  () => deck && { deck, plan: lesson.progress.plan, number: lesson.progress.at },
);

const nextLabel = computed(() => {
  if (isOpen.value) return t('question.close');
  if (view.phase === 'spread') return t('question.showKey');
  return t(lesson.progress.at < view.total ? 'question.next' : 'question.finish');
});

const sideSteps = computed(() => {
  const skip = t(isRecorded.value ? 'question.keepEarlier' : 'question.skip');
  if (isOpen.value) {
    return [
      { type: 'holdKey', label: t('question.holdKey'), icon: EyeOff },
      { type: 'skip', label: skip, icon: SkipForward },
    ] as const;
  }
  return [
    { type: 'askAgain', label: t('question.askAgain'), icon: Repeat2 },
    { type: 'reopen', label: t('question.reopen'), icon: Undo2 },
  ] as const;
});

// Each step starts at the top, where the camera is.
watch([round, isOpen], () => {
  for (const column of root.value?.children ?? []) column.scrollTop = 0;
});

useKeepAwake();
useScreen(() => ({
  state: isOpen.value ? 'lessonQuestion' : 'lessonResult',
  key: `${round.value} ${view.phase}`,
  title: t('question.title', { number: lesson.progress.at, total: view.total }),
  badges: (question.value?.rounds.length ?? 0) > 1 ? [t('question.again')] : [],
  look: 'full',
  summary: spokenView(view),
  isUndisturbed: true,
  back: leave,
}));
</script>

<template>
  <div
    v-if="view.item && question"
    ref="root"
    class="lesson"
    :class="{ sweeping: isOpen && lesson.progress.hasLaptop }"
  >
    <div class="front">
      <LessonCode v-if="code && lesson.progress.hasLaptop" v-bind="code" />
      <ClassStage :view>
        <IconButton
          v-if="isFullscreen"
          :icon="ChevronRight"
          :label="nextLabel"
          @click="send({ type: 'next' })"
        />
      </ClassStage>
    </div>

    <div class="desk stack tight">
      <UiNotice v-if="!deck" :text="t('question.deckGone')" />
      <UiNotice v-if="!isOpen && !isRecorded" :text="t('question.nobody')" />
      <UiButton v-if="isByHand" look="solid" :icon="PenLine" @click="dialog = 'hand'">
        {{ t('hand.title') }}
      </UiButton>
      <CardReading :holders :round :is-reading="isOpen && !isByHand" />
      <div class="row steps">
        <UiButton
          v-for="{ type, label, icon } in sideSteps"
          :key="type"
          look="quiet"
          :icon
          @click="send({ type })"
        >
          {{ label }}
        </UiButton>
      </div>
      <ClassRoll :holders :item="view.item" :is-open />
      <LessonCode v-if="code && !lesson.progress.hasLaptop" v-bind="code" />
    </div>

    <QuestionBar
      class="bar"
      :view
      :next-label
      :is-first="view.item === items[0]"
      @more="dialog = 'menu'"
    />

    <HandMarking
      v-if="dialog === 'hand'"
      :holders
      :question
      :card="view.item.card"
      @close="dialog = undefined"
    />
    <LessonMenu v-if="dialog === 'menu'" :lesson :items :pupils @close="dialog = undefined" />
  </div>
</template>

<style scoped>
.lesson {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 12px;
}

.front {
  display: flex;
  flex-direction: column;
  gap: var(--gap-s);
}

.desk {
  flex: 1;
}

.steps {
  gap: 0;
}

/* The laptop shows the question, so here the camera comes first. */
@media (orientation: portrait) {
  .sweeping .front {
    display: contents;
  }

  .sweeping :is(.front > :last-child, .bar) {
    order: 1;
  }
}

/* A tablet held upright. */
@container (min-width: 42rem) {
  .front {
    min-height: 42dvh;
  }
}

/* Side by side: the question stays put, and the teacher's part scrolls. */
@media (orientation: landscape) {
  @container (min-width: 35rem) {
    .lesson {
      display: grid;
      flex: 1 1 0;
      grid-template: 'front desk' minmax(0, 1fr) 'front bar' auto / 1fr clamp(
          min(21.5rem, 50%),
          24%,
          30rem
        );
      gap: var(--gap-s) 12px;
      min-height: 12rem;
      contain: size;
    }

    .front {
      grid-area: front;
      overflow-y: auto;
    }

    .front > :last-child {
      flex-grow: 1;
    }

    .desk {
      position: relative;
      margin: -6px;
      padding: 6px;
      overflow-y: auto;
    }

    .lesson > .bar {
      position: static;
      margin: 0;
      padding: 0;
      border: 0;
    }
  }
}
</style>
