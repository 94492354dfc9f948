<script setup lang="ts">
import FigureTiles from '@/common/charts/FigureTiles.vue';
import { formatList, formatNumber } from '@/common/i18n/format';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { sentences } from '@/common/ui/speech/sentences';
import { MARKS, marksOf, type Lesson } from '@/domain/classes/lesson';
import { summaryOf, tookPart } from '@/domain/classes/reports/scores';
import type { Section } from '@/domain/classes/section';
import { ChartColumn, Flag } from '@lucide/vue';
import { computed } from 'vue';
import { spokenView } from '../stage/spokenView';
import TeamStandings from '../stage/TeamStandings.vue';
import type { StageView } from '../stage/view';
import type { Holder } from './holders';
import { t } from './locales';
import { useLesson } from './useLesson';

const { section, lesson, pupils, view } = defineProps<{
  section: Section;
  lesson: Lesson;
  pupils: Holder[];
  view: StageView;
}>();

const { send, can, leave } = useLesson();
const summary = computed(() => summaryOf(lesson));

// No pupil's score is here, since the class may be looking.
const tiles = computed(() => {
  const { items = 0, takers = 0, mean = 0, mps = 0 } = summary.value ?? {};
  return [
    { label: t('end.questions'), figure: formatNumber(items) },
    { label: t('end.takers'), figure: formatNumber(takers) },
    { label: t('end.mean'), figure: formatNumber(mean) },
    { label: t('end.mps'), figure: formatNumber(mps) },
  ];
});

/** Not marked absent, and yet never heard from: their card may be damaged, or the wrong one. */
const unheard = computed(() =>
  pupils.filter(({ id }) => {
    const place = lesson.pupilIds.indexOf(id);
    const wasExpected = lesson.questions.some((each) => marksOf(each)[place] === MARKS.blank);
    return wasExpected && !tookPart(lesson, place);
  }),
);

useScreen(() => ({
  state: 'lessonEnd',
  title: t('end.title'),
  icon: Flag,
  badges: [section.name],
  summary: summary.value
    ? sentences(...tiles.value.map(({ label, figure }) => `${label}: ${figure}`), spokenView(view))
    : t('end.nothing'),
  back: leave,
}));
</script>

<template>
  <div class="panel stack">
    <h2>{{ lesson.title }}</h2>
    <template v-if="summary">
      <TeamStandings v-if="view.standings?.length" :standings="view.standings" :is-board="false" />
      <FigureTiles :tiles />
      <UiButton
        look="primary"
        :icon="ChartColumn"
        @click="$router.replace(`/classes/${section.id}/report/${lesson.id}`)"
      >
        {{ t('end.report') }}
      </UiButton>
      <p v-if="unheard.length > 0" class="hint">
        {{
          t('end.silent', {
            names: formatList(unheard.map(({ shortName }) => shortName)),
            count: unheard.length,
          })
        }}
      </p>
    </template>
    <p v-else>{{ t('end.nothing') }}</p>
    <div class="row">
      <UiButton v-if="can({ type: 'back' })" look="quiet" @click="send({ type: 'back' })">
        {{ t('end.back') }}
      </UiButton>
      <UiButton look="quiet" @click="leave">{{ t('end.section') }}</UiButton>
    </div>
  </div>
</template>
