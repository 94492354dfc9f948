<script setup lang="ts">
import IconButton from '@/common/ui/parts/IconButton.vue';
import TextField from '@/common/ui/parts/TextField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import type { Answer } from '@/domain/cards/card';
import { Check, Ellipsis, Trash2 } from '@lucide/vue';
import { nextTick, ref, useTemplateRef } from 'vue';
import { t } from '../locales';
import PictureField from './PictureField.vue';
import { takePastedPicture } from './pictureShelf';

defineProps<{ letter: string; isRemovable: boolean }>();
const emit = defineEmits<{ remove: []; tick: [] }>();
const answer = defineModel<Answer>({ required: true });

// Open where it holds something, which would otherwise outlast a rewrite unseen.
const isOpen = ref(Boolean(answer.value.imageRes || answer.value.mistake));
const picture = useTemplateRef('picture');

async function paste(event: ClipboardEvent): Promise<void> {
  const file = takePastedPicture(event);
  if (!file) return;
  isOpen.value = true;
  await nextTick();
  await picture.value?.add(file);
}
</script>

<template>
  <div class="choice stack tight" @paste="paste">
    <TextField v-model="answer.text" :label="t('card.choice', { letter })">
      <label class="tick" :title="t('card.isRight', { letter })">
        <input
          class="covering-input"
          type="checkbox"
          :checked="answer.isCorrect"
          :aria-label="t('card.isRight', { letter })"
          @change="emit('tick')"
        />
        <Check v-if="answer.isCorrect" :stroke-width="3" aria-hidden="true" />
      </label>
      <IconButton
        class="more"
        :icon="Ellipsis"
        :label="t('card.moreFor', { letter })"
        :aria-expanded="isOpen"
        @click="isOpen = !isOpen"
      />
    </TextField>
    <div v-if="isOpen" class="extras stack tight small">
      <TextField
        v-if="!answer.isCorrect"
        :model-value="answer.mistake ?? ''"
        :label="t('card.mistake', { letter })"
        :rows="2"
        @update:model-value="answer.mistake = $event"
      />
      <PictureField
        ref="picture"
        v-model:path="answer.imageRes"
        v-model:alt="answer.imageAlt"
        :owner="t('card.picture.choice', { letter })"
      />
      <UiButton v-if="isRemovable" look="flush" :icon="Trash2" @click="emit('remove')">
        {{ t('card.removeChoice', { letter }) }}
      </UiButton>
    </div>
  </div>
</template>

<style scoped>
.choice .tick,
.choice .more {
  flex: none;
}

.tick {
  position: relative;
  display: grid;
  place-items: center;
  align-self: center;
  width: var(--target);
  height: var(--target);
  border: 2px solid var(--border);
  border-radius: var(--radius-s);
}

.tick:has(:checked) {
  border-color: var(--right);
  background: var(--right-tint);
  color: var(--right);
}

.choice .more {
  align-self: center;
  border-color: transparent;
  color: var(--brand);
}

.extras {
  padding-left: 12px;
  border-left: 3px solid var(--rule);
}
</style>
