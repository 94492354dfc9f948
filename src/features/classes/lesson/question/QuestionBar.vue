<script setup lang="ts">
import IconButton from '@/common/ui/parts/IconButton.vue';
import ThumbBar from '@/common/ui/parts/ThumbBar.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { isolate } from '@/domain/names';
import { ChevronLeft, Ellipsis } from '@lucide/vue';
import type { StageView } from '../../stage/view';
import { t } from '../locales';
import { useLesson } from '../useLesson';

defineProps<{ view: StageView; nextLabel: string; isFirst: boolean }>();
defineEmits<{ more: [] }>();

const { send } = useLesson();
</script>

<template>
  <ThumbBar>
    <!-- The stage and the roll say the same, but on a phone the camera pushes both out of sight. -->
    <p v-if="view.phase === 'open' && view.missing" class="tally" aria-hidden="true">
      <b>{{ `${view.answered}/${(view.answered ?? 0) + view.missing.length} ` }}</b>
      {{
        view.missing.length > 0
          ? t('roll.waiting', { names: view.missing.map(isolate).join(', ') })
          : t('roll.everyone')
      }}
    </p>
    <div class="buttons">
      <IconButton
        :icon="ChevronLeft"
        :label="t('question.back')"
        :aria-disabled="isFirst"
        @click="send({ type: 'back' })"
      />
      <UiButton look="primary" @click="send({ type: 'next' })">{{ nextLabel }}</UiButton>
      <IconButton :icon="Ellipsis" :label="t('question.more')" @click="$emit('more')" />
    </div>
  </ThumbBar>
</template>

<style scoped>
.tally {
  overflow: hidden;
  font-size: 1rem;
  line-height: 1.25;
  text-overflow: ellipsis;
  white-space: nowrap;
}

@container (min-width: 64rem) or (max-width: 18rem) {
  .tally {
    display: none;
  }
}

.buttons {
  display: grid;
  grid-template-columns: auto 1fr auto;
  align-items: center;
  gap: var(--gap-s);
}

.buttons > .primary {
  min-height: 56px;
  padding-inline: var(--gap-s);
  font-size: 1.125rem;
}

.buttons > [aria-disabled='true'] {
  border-style: dashed;
  color: var(--muted);
  cursor: default;
}
</style>
