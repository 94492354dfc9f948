<script setup lang="ts">
import { useGoBack } from '@/common/navigation/useGoBack';
import type { AnswerRecord } from '@/common/results/answerRecord';
import ResultCounts from '@/common/results/ResultCounts.vue';
import { useShortcut } from '@/common/ui/keyboard/useShortcut';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { countResults } from '@/domain/cards/attempt';
import { groupBy } from '@/domain/groupBy';
import { planFocus } from '@/domain/practice/plan';
import type { Standing } from '@/domain/practice/standing';
import { Check, Flag } from '@lucide/vue';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { t } from '../locales';
import { useSessionStore } from '../sessionStore';
import { useStartSession } from '../useStartSession';
import { answersIn, itemOf, problemsOf } from './session';
import SkillTile from './SkillTile.vue';

const { standings, answers } = defineProps<{ standings: Standing[]; answers: AnswerRecord[] }>();

const { session } = useSessionStore();
const { start } = useStartSession({ replace: true });
const back = useGoBack({ to: '/practice', within: '/' });

const given = computed(() => (session ? answersIn(session, answers) : []));
const counts = computed(() => countResults(given.value));

/** Those that need the most work come first. */
const rows = computed(() =>
  [...groupBy(given.value, ({ cardId }) => itemOf(cardId, standings))]
    .flatMap(([item, own]) => (item ? [{ item, ...countResults(own), total: own.length }] : []))
    .sort((a, b) => a.atOnce / a.total - b.atOnce / b.total),
);

if (given.value.length === 0) void useRouter().replace('/practice');

useShortcut('next', back);
useScreen(() => ({
  state: 'practiceSummary',
  look: 'wide',
  icon: Flag,
  title: t('summary.title'),
  summary: t('summary.spoken', counts.value),
  back,
}));
</script>

<template>
  <div class="stack columns">
    <div class="panel stack">
      <ResultCounts :counts />
      <p class="centred">
        {{ t(counts.atOnce === given.length ? 'summary.perfect' : 'summary.comingBack') }}
      </p>
      <UiButton look="primary" :icon="Check" @click="back">{{ t('summary.done') }}</UiButton>
    </div>
    <PanelSection v-if="rows.length > 0" :title="t('summary.skills')">
      <ul class="stack tight" role="list">
        <li v-for="{ item, atOnce, total } in rows" :key="item.steps[0].id">
          <SkillTile :item @click="start(problemsOf(planFocus([item])))">
            <span class="small score">{{ `${t('summary.atOnce', { atOnce, total })} ` }}</span>
          </SkillTile>
        </li>
      </ul>
    </PanelSection>
  </div>
</template>

<style scoped>
.columns {
  align-items: start;
}

.score {
  color: var(--text);
}
</style>
