<script setup lang="ts">
import { inEnglish } from '@/common/i18n/inEnglish';
import FoldedPanel from '@/common/ui/parts/FoldedPanel.vue';
import SelectField from '@/common/ui/parts/SelectField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiDialog from '@/common/ui/parts/UiDialog.vue';
import { currentOf, hasAnswers, type Unfinished } from '@/domain/classes/asking';
import { MARKS, marksOf, type Item } from '@/domain/classes/lesson';
import { markOf } from '@/domain/classes/marking';
import type { LessonEvent } from '@machines/classes/lessonMachine';
import { Flag } from '@lucide/vue';
import { computed, ref } from 'vue';
import ProjectorButton from '../../stage/ProjectorButton.vue';
import AbsenceGrid from '../AbsenceGrid.vue';
import type { Holder } from '../holders';
import { t } from '../locales';
import TeamBoard from '../TeamBoard.vue';
import { useLesson } from '../useLesson';

const { lesson, items, pupils } = defineProps<{
  lesson: Unfinished;
  items: Item[];
  pupils: Holder[];
}>();
const emit = defineEmits<{ close: [] }>();

/** A whole deck may have thousands, which no list can show. */
const MOST_AHEAD = 50;
const LONGEST_LABEL = 60;

const { send, projector } = useLesson();
const wanted = ref(lesson.progress.at);

const reachable = computed(() => {
  const furthest = Math.max(lesson.progress.at, lesson.questions.at(-1)?.number ?? 0);
  return items.filter(({ number }) => number <= furthest + MOST_AHEAD);
});
const absentIds = computed(() =>
  pupils
    .map(({ id }) => id)
    .filter((id) => lesson.progress.absentIds.includes(id) || markOf(lesson, id) === MARKS.absent),
);
const hasOpenAnswers = computed(() => {
  const current = currentOf(lesson);
  return lesson.progress.phase === 'open' && current && hasAnswers(marksOf(current));
});

function labelOf(number: number): string {
  const problem = items.find((item) => item.number === number)?.card.problemText;
  return t('menu.option', { number, problem: inEnglish(problem?.slice(0, LONGEST_LABEL)) });
}

function sendAndClose(...events: LessonEvent[]): void {
  emit('close');
  events.forEach(send);
}

function setAbsent(pupilId: string, isAbsent: boolean): void {
  send({ type: 'attend', pupilId, isAbsent });
}

function move(id: string, into: number): void {
  const teams = lesson.teams?.map((team, place) => (lesson.pupilIds[place] === id ? into : team));
  if (teams) send({ type: 'setTeams', teams });
}
</script>

<template>
  <UiDialog
    :title="t('menu.title')"
    :description="t('menu.closed', { count: lesson.questions.length })"
    @close="emit('close')"
  >
    <div class="cluster go">
      <SelectField
        v-model="wanted"
        :label="t('menu.goTo')"
        :options="reachable.map(({ number }) => number)"
        :label-of
      />
      <UiButton @click="sendAndClose({ type: 'goTo', number: wanted })">{{
        t('menu.go')
      }}</UiButton>
    </div>
    <FoldedPanel
      :title="t('attendance.title')"
      :note="t('attendance.note', { count: absentIds.length })"
    >
      <p class="hint">{{ t('attendance.hintLater') }}</p>
      <AbsenceGrid :pupils :absent-ids @change="setAbsent" />
    </FoldedPanel>
    <FoldedPanel v-if="lesson.teams" :title="t('teams.title')">
      <TeamBoard
        :pupils
        :absent-ids
        :count="Math.max(...lesson.teams) + 1"
        :team-of="(id) => lesson.teams?.[lesson.pupilIds.indexOf(id)]"
        @move="move"
      />
    </FoldedPanel>
    <ProjectorButton :projector />

    <div class="stack tight ruled">
      <template v-if="hasOpenAnswers">
        <p class="hint">{{ t('menu.endOpen', { number: lesson.progress.at }) }}</p>
        <UiButton :icon="Flag" @click="sendAndClose({ type: 'next' }, { type: 'end' })">
          {{ t('menu.endCounting') }}
        </UiButton>
      </template>
      <UiButton :icon="Flag" @click="sendAndClose({ type: 'end' })">
        {{ t(hasOpenAnswers ? 'menu.endWithout' : 'menu.end') }}
      </UiButton>
      <UiButton look="solid" @click="emit('close')">{{ t('menu.goOn') }}</UiButton>
    </div>
  </UiDialog>
</template>

<style scoped>
.go {
  align-items: end;
}

.go > :first-child {
  flex: 1 1 10rem;
}

/* They lie inside the dialog's own panel. */
details.panel {
  padding: 0;
  border: 0;
  box-shadow: none;
}
</style>
