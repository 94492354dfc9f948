<script setup lang="ts">
import { isolate } from '@/domain/names';
import { computed, useTemplateRef } from 'vue';
import { t } from './locales';
import { useFittedType } from './useFittedType';

const { names, isBoard } = defineProps<{ names: string[]; isBoard: boolean }>();

/** More than this are too small to read from a seat. The rest come up as these answer. */
const MOST_NAMES = 15;

const listed = computed(() => {
  const unbroken = names.slice(0, MOST_NAMES).map((name) => name.replaceAll(' ', '\u00a0'));
  const shown = unbroken.map(isolate).join('\u00a0· ');
  const count = names.length - MOST_NAMES;
  return count > 0 ? `${shown} ${t('andMore', { count })}` : shown;
});

useFittedType(useTemplateRef('box'), { isOn: () => isBoard, largest: 0.55 });
</script>

<template>
  <div ref="box" class="missing" :class="{ board: isBoard }">
    <p>
      <b>{{ t(names.length > 0 ? 'waitingFor' : 'everyone') }}</b>
      {{ listed }}
    </p>
  </div>
</template>

<style scoped>
.missing {
  padding-top: 6px;
  border-top: 1px solid var(--rule);
  color: var(--muted);
  font-size: 1rem;
  line-height: 1.25;
}

b {
  color: var(--text);
}

/* Of one height, so that the question keeps still as the names go. */
.missing.board {
  flex: none;
  align-content: safe center;
  height: max(0.09 * var(--height), 48px);
  overflow-y: auto;
}
</style>
