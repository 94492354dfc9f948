<script setup lang="ts">
import { t as common } from '@/common/i18n/locales';
import ChoiceGroup from '@/common/ui/parts/ChoiceGroup.vue';
import type { Card } from '@/domain/cards/card';
import { difficultiesIn, gradesIn, type Level } from '@/domain/table/draw';
import type { Seat } from '@/domain/table/game';
import { computed } from 'vue';
import { t } from './locales';

const { cards } = defineProps<{ seat: Seat; cards: readonly Card[] }>();
const emit = defineEmits<{ choose: [level: Level] }>();

const NO_GRADE = 'none';

const grades = computed(() => gradesIn(cards).map((grade) => grade ?? NO_GRADE));
</script>

<template>
  <div class="seat stack tight">
    <ChoiceGroup
      v-if="grades.some((grade) => grade !== NO_GRADE)"
      :model-value="seat.grade ?? NO_GRADE"
      :legend="t('setup.gradeFor', { name: seat.name })"
      :options="grades"
      :label-of="(grade) => (grade === NO_GRADE ? t('setup.noGrade') : String(grade))"
      @update:model-value="
        emit('choose', { ...seat, grade: $event === NO_GRADE ? undefined : $event })
      "
    />
    <ChoiceGroup
      :model-value="seat.difficulty ?? 1"
      :legend="t('setup.levelFor', { name: seat.name })"
      :options="difficultiesIn(cards, seat.grade)"
      :label-of="(difficulty) => common(`cards.difficulty.${difficulty}`)"
      @update:model-value="emit('choose', { ...seat, difficulty: $event })"
    />
  </div>
</template>

<style scoped>
.seat {
  padding-bottom: var(--gap-m);
  border-bottom: 1px solid var(--rule);
}
</style>
