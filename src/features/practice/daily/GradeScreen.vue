<script setup lang="ts">
import { useDeckStore } from '@/common/cards/deckStore';
import { topicName } from '@/common/cards/describeCard';
import { inEnglish } from '@/common/i18n/inEnglish';
import { t as common } from '@/common/i18n/locales';
import { useGoBack } from '@/common/navigation/useGoBack';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import TileButton from '@/common/ui/parts/TileButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { DECK_ONLY } from '@/domain/practice/plan';
import type { Standing } from '@/domain/practice/standing';
import { Sprout } from '@lucide/vue';
import { t } from '../locales';
import { useSessionStore } from '../sessionStore';
import { gradeName, gradesOf } from './grades';

const { standings } = defineProps<{ standings: Standing[] }>();

const deck = useDeckStore();
const sessions = useSessionStore();
const back = useGoBack();

function contentsOf(grade: number): string {
  if (grade === DECK_ONLY) return deck.active?.name ?? common('cards.bundledDeck');
  const topics = standings.filter(({ skill }) => skill?.grade === grade).map(({ topic }) => topic);
  return inEnglish([...new Set(topics)].map(topicName).join(' · '));
}

useScreen(() => ({
  state: 'choosingGrade',
  icon: Sprout,
  title: common('pages.practice'),
  summary: t('grades.question'),
  back,
}));
</script>

<template>
  <PanelSection :title="t('grades.question')">
    <div class="grades">
      <TileButton
        v-for="grade in gradesOf(standings)"
        :key="grade"
        :label="gradeName(grade)"
        :hint="contentsOf(grade)"
        @click="sessions.save({ grade })"
      />
    </div>
    <p class="hint">{{ t('grades.hint') }}</p>
  </PanelSection>
</template>

<style scoped>
.grades {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
  gap: 12px;
}
</style>
