<script setup lang="ts">
import IconButton from '@/common/ui/parts/IconButton.vue';
import ToggleField from '@/common/ui/parts/ToggleField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import type { Card, Difficulty } from '@/domain/cards/card';
import { kindsAt } from '@/domain/skills/freshDeck';
import type { Skill } from '@/domain/skills/skill';
import { writeCard } from '@/domain/skills/writeCard';
import { Eye, EyeOff } from '@lucide/vue';
import { computed, ref, useId } from 'vue';
import CardOutline from '../intake/CardOutline.vue';
import { t } from './locales';

const { skills, levels } = defineProps<{ name: string; skills: Skill[]; levels: Difficulty[] }>();
/** The ticked skills of every topic. */
const tickedIds = defineModel<string[]>({ required: true });

const id = useId();
const opened = ref<string>();
const areAllTicked = computed(() => skills.every((skill) => tickedIds.value.includes(skill.id)));

function tick(some: Skill[], isOn: boolean): void {
  const ids = some.map((skill) => skill.id);
  const others = tickedIds.value.filter((each) => !ids.includes(each));
  tickedIds.value = isOn ? [...others, ...ids] : others;
}

function exampleOf(skill: Skill): Card | undefined {
  const [kind] = [...kindsAt(skill, levels), ...skill.kinds];
  return kind && writeCard(skill, kind, 'example');
}

const example = computed(() => {
  const skill = skills.find((each) => each.id === opened.value);
  return skill && exampleOf(skill);
});
</script>

<template>
  <div class="panel stack tight" role="group" :aria-labelledby="id">
    <div class="line">
      <h2 :id>{{ name }}</h2>
      <UiButton
        look="flush"
        class="small"
        :aria-describedby="id"
        @click="tick(skills, !areAllTicked)"
      >
        {{ areAllTicked ? t('tickNone') : t('tickAll') }}
      </UiButton>
    </div>
    <div v-for="skill in skills" :key="skill.id">
      <div class="line">
        <ToggleField
          :model-value="tickedIds.includes(skill.id)"
          :label="skill.name"
          :hint="kindsAt(skill, levels).length === 0 ? t('notAtLevel') : undefined"
          @update:model-value="tick([skill], $event)"
        />
        <IconButton
          :icon="opened === skill.id ? EyeOff : Eye"
          :label="t('example', { skill: skill.name })"
          :aria-expanded="opened === skill.id"
          @click="opened = opened === skill.id ? undefined : skill.id"
        />
      </div>
      <CardOutline v-if="opened === skill.id && example" class="example" :card="example" />
    </div>
  </div>
</template>

<style scoped>
.line {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: end;
  gap: 0 var(--gap-s);
}

.line > :first-child {
  flex: 1 1 8rem;
}

.line > button {
  color: var(--brand);
}

.example {
  margin-top: var(--gap-s);
  padding: 12px;
  border: 2px dashed var(--border);
  border-radius: var(--radius-s);
}
</style>
