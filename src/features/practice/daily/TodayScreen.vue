<script setup lang="ts">
import { useLockStore } from '@/common/host/lockStore';
import { inEnglish } from '@/common/i18n/inEnglish';
import { t as common } from '@/common/i18n/locales';
import { useGoBack } from '@/common/navigation/useGoBack';
import { usePlayerStore } from '@/common/players/playerStore';
import type { AnswerRecord } from '@/common/results/answerRecord';
import ChoiceGroup from '@/common/ui/parts/ChoiceGroup.vue';
import FoldedPanel from '@/common/ui/parts/FoldedPanel.vue';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { MixedText } from '@/common/ui/speech/MixedText';
import { sentences } from '@/common/ui/speech/sentences';
import { dayOf } from '@/domain/days';
import { forGrade, planDay } from '@/domain/practice/plan';
import type { Standing } from '@/domain/practice/standing';
import { CircleCheck, Library, Play, Sprout, UserRound } from '@lucide/vue';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { t } from '../locales';
import { useSessionStore } from '../sessionStore';
import { useStartSession } from '../useStartSession';
import { gradeName, gradesOf } from './grades';
import { answersIn, itemOf, problemsOf, renewed } from './session';
import SkillMap from './SkillMap.vue';

const { grade, standings, answers, now } = defineProps<{
  grade: number;
  standings: Standing[];
  answers: AnswerRecord[];
  now: number;
}>();

const router = useRouter();
const lock = useLockStore();
const player = usePlayerStore();
const sessions = useSessionStore();
const { start, carryOn } = useStartSession();
const back = useGoBack();

const own = computed(() => forGrade(standings, grade));
const plan = computed(() => planDay(own.value));

/** Today's latest session, if any of it has been answered. */
const begun = computed(() => {
  const { session } = sessions;
  if (!session || dayOf(session.startedAt) !== dayOf(now)) return undefined;
  const done = answersIn(session, answers).map(({ cardId }) => cardId);
  const left = session.problems.filter((id) => !done.includes(id) && itemOf(id, standings));
  return done.length > 0 ? { startedAt: session.startedAt, done, left } : undefined;
});
const isUnfinished = computed(() => Boolean(begun.value?.left.length));
const isDone = computed(() => begun.value && own.value.every(({ dueIn }) => dueIn > 0));

const status = computed(() => {
  if (begun.value && isUnfinished.value) {
    const { done, left } = begun.value;
    return t('today.unfinished', { done: done.length, total: done.length + left.length });
  }
  if (isDone.value) return t('today.done');
  if (plan.value.length === 0) return t('today.nothing');

  const items = [...new Set(plan.value.map(({ item }) => item))];
  const dueCount = items.filter(({ dueIn }) => dueIn <= 0).length;
  const newSkills = items.flatMap(({ skill, stage }) => (skill && stage === 'new' ? skill : []));
  return sentences(
    t('today.length', { count: plan.value.length }),
    dueCount > 0 && t('today.due', { count: dueCount }),
    newSkills.length > 0 &&
      t('today.new', { count: newSkills.length, name: inEnglish(newSkills[0]?.name) }),
  );
});

const startDay = (): void => start(problemsOf(plan.value));

function resume(): void {
  if (!begun.value) return;
  const left = begun.value.left.map(renewed);
  carryOn({ startedAt: begun.value.startedAt, problems: [...begun.value.done, ...left] }, left);
}

useScreen(() => ({
  state: 'practice',
  look: 'wide',
  icon: Sprout,
  title: common('pages.practice'),
  badges: [...(player.name ? [player.name] : []), gradeName(grade)],
  summary: status.value,
  back,
}));
</script>

<template>
  <div class="stack">
    <PanelSection :title="t('today.title')">
      <p class="status">
        <CircleCheck v-if="isDone && !isUnfinished" aria-hidden="true" /><MixedText
          :text="status"
        />
      </p>
      <template v-if="isUnfinished">
        <UiButton look="primary" :icon="Play" @click="resume">{{ t('today.resume') }}</UiButton>
        <UiButton look="quiet" @click="startDay">{{ t('today.restart') }}</UiButton>
      </template>
      <UiButton v-else-if="plan.length > 0" look="primary" :icon="Play" @click="startDay">
        {{ t(isDone ? 'today.more' : 'today.start') }}
      </UiButton>
    </PanelSection>

    <SkillMap :standings="own" />

    <FoldedPanel :title="t('grades.change')" :note="gradeName(grade)">
      <ChoiceGroup
        :model-value="grade"
        :legend="t('grade')"
        :options="gradesOf(standings)"
        :label-of="gradeName"
        @update:model-value="sessions.save({ grade: $event })"
      />
    </FoldedPanel>
    <div class="row">
      <UiButton look="quiet" :icon="Library" @click="router.push('/cards')">{{
        common('pages.cards')
      }}</UiButton>
      <UiButton
        v-if="!lock.isLocked"
        look="quiet"
        :icon="UserRound"
        @click="router.push('/player')"
      >
        {{ player.name ? t('today.notYou', { name: player.name }) : t('today.whoIsPlaying') }}
      </UiButton>
    </div>
  </div>
</template>

<style scoped>
.status {
  display: flex;
  gap: var(--gap-s);
}

.status > svg {
  color: var(--right);
}
</style>
