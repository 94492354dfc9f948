<script setup lang="ts">
import { topicName } from '@/common/cards/describeCard';
import { formatList } from '@/common/i18n/format';
import { t as common } from '@/common/i18n/locales';
import { useGoBack } from '@/common/navigation/useGoBack';
import { focusFirstError } from '@/common/ui/focus';
import ChoiceGroup from '@/common/ui/parts/ChoiceGroup.vue';
import FieldError from '@/common/ui/parts/FieldError.vue';
import TextField from '@/common/ui/parts/TextField.vue';
import ThumbBar from '@/common/ui/parts/ThumbBar.vue';
import ToggleField from '@/common/ui/parts/ToggleField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import type { Difficulty } from '@/domain/cards/card';
import { groupBy } from '@/domain/groupBy';
import { SKILLS } from '@/domain/skills';
import { kindsAt, MOST_FRESH_PROBLEMS, type Order } from '@/domain/skills/freshDeck';
import { Dices } from '@lucide/vue';
import { computed, ref, useTemplateRef } from 'vue';
import { t } from './locales';
import TopicSkills from './TopicSkills.vue';
import type { FreshForm } from './useFreshDraft';

const form = defineModel<FreshForm>({ required: true });
const emit = defineEmits<{ make: [order: Order] }>();

const LEVELS = [1, 3, 5] as const;
const BY_GRADE = groupBy(SKILLS, ({ grade }) => grade);
const limit = { most: MOST_FRESH_PROBLEMS };

const announcer = useAnnouncerStore();
const element = useTemplateRef('element');
const back = useGoBack({ to: '/decks', within: '/' });
const hasTried = ref(false);

const topics = computed(() => groupBy(BY_GRADE.get(form.value.grade) ?? [], ({ topic }) => topic));
const ticked = computed(() => SKILLS.filter(({ id }) => form.value.skillIds.includes(id)));
const skills = computed(() =>
  ticked.value.filter((skill) => kindsAt(skill, form.value.levels).length > 0),
);
const count = computed(() => (/^\s*\d+\s*$/.test(form.value.count) ? Number(form.value.count) : 0));

const countError = computed(() =>
  count.value < 1 || count.value > MOST_FRESH_PROBLEMS ? t('errors.count', limit) : undefined,
);
const choiceError = computed(() => {
  if (form.value.levels.length === 0) return t('errors.noLevel');
  if (ticked.value.length === 0) return t('errors.noSkill');
  return skills.value.length === 0 ? t('errors.noneAtLevel') : undefined;
});
/** Ticks in another grade are out of sight, so each grade is named. */
const summary = computed(() => {
  const grades = [...groupBy(skills.value, ({ grade }) => grade)];
  const parts = grades.map(([grade, { length }]) => t('skillsIn', { grade, count: length }));
  if (parts.length === 0) return t('noSkills');
  const from = formatList(parts);
  return countError.value ? from : t('order', { count: count.value, from });
});

function setLevel(level: Difficulty, isOn: boolean): void {
  const { levels } = form.value;
  form.value.levels = LEVELS.filter((each) => (each === level ? isOn : levels.includes(each)));
}

async function submit(): Promise<void> {
  hasTried.value = true;
  if (choiceError.value) return announcer.announce(choiceError.value);
  if (countError.value) {
    await focusFirstError(element.value);
    return announcer.announceFieldError(countError.value, { isNews: true });
  }
  emit('make', { skills: skills.value, levels: form.value.levels, count: count.value });
}

useScreen(() => ({
  state: 'freshSkills',
  icon: Dices,
  title: t('title'),
  summary: t('summary'),
  back,
}));
</script>

<template>
  <form ref="element" class="stack" novalidate @submit.prevent="submit">
    <div class="panel stack">
      <p class="hint">{{ t('summary') }}</p>
      <ChoiceGroup
        v-model="form.grade"
        :legend="t('grade')"
        :options="[...BY_GRADE.keys()]"
        :label-of="String"
      />
    </div>

    <TopicSkills
      v-for="[topic, ofTopic] in topics"
      :key="`${form.grade} ${topic}`"
      v-model="form.skillIds"
      :name="topicName(topic)"
      :skills="ofTopic"
      :levels="form.levels"
    />

    <div class="panel stack">
      <fieldset>
        <legend>{{ t('levels') }}</legend>
        <div class="levels cluster">
          <ToggleField
            v-for="level in LEVELS"
            :key="level"
            :model-value="form.levels.includes(level)"
            :label="common(`cards.difficulty.${level}`)"
            @update:model-value="setLevel(level, $event)"
          />
        </div>
      </fieldset>
      <TextField
        v-model="form.count"
        :label="t('count')"
        :hint="t('countHint', limit)"
        :error="hasTried ? countError : undefined"
        inputmode="numeric"
      />
    </div>

    <ThumbBar>
      <FieldError v-if="hasTried && choiceError" id="fresh-facts">{{ choiceError }}</FieldError>
      <p v-else id="fresh-facts" class="hint">{{ summary }}</p>
      <UiButton type="submit" look="primary" :icon="Dices" aria-describedby="fresh-facts">
        {{ t('make') }}
      </UiButton>
    </ThumbBar>
  </form>
</template>

<style scoped>
.levels {
  gap: 0 var(--gap-l);
}
</style>
