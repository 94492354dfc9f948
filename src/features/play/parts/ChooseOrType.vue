<script setup lang="ts">
import CardChoices from '@/common/cards/CardChoices.vue';
import { spokenChoices } from '@/common/cards/spokenCard';
import { useSettingsStore } from '@/common/settings/settingsStore';
import { choiceIndexOf, useShortcut } from '@/common/ui/keyboard/useShortcut';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { sentences } from '@/common/ui/speech/sentences';
import type { Answer } from '@/domain/cards/card';
import { Eye, List, Pencil } from '@lucide/vue';
import { currentAttempt } from '@machines/play/context';
import { useMediaQuery } from '@vueuse/core';
import { computed, nextTick, useTemplateRef, watch } from 'vue';
import { t } from '../states/locales';
import TypedAnswer from '../typing/TypedAnswer.vue';
import { useDraft } from '../typing/useDraft';
import { useTypeAhead } from '../typing/useTypeAhead';
import { usePlay } from '../usePlay';

defineProps<{
  /** A wrong first try. */
  tried?: Answer;
}>();

const { snapshot, send } = usePlay();
const settings = useSettingsStore();
const announcer = useAnnouncerStore();
const isTouchScreen = useMediaQuery('(pointer: coarse)');
const choiceButtons = useTemplateRef('choiceButtons');
const typedAnswer = useTemplateRef('typedAnswer');

const attempt = computed(() => currentAttempt(snapshot.value.context));
const typing = computed(() => snapshot.value.context.typing);
const isChoosing = computed(() => snapshot.value.matches({ answering: 'choosing' }));
const isTyping = computed(() => snapshot.value.matches({ answering: 'typing' }));
const hasChoices = computed(() => attempt.value.choices.length > 0);
const draft = useDraft(attempt.value.id);
let hasAskedToType = false;

function startTyping(): void {
  hasAskedToType = true;
  if (isTyping.value) typedAnswer.value?.focus();
  else send({ type: 'startTyping' });
}

const typeAhead = useTypeAhead(startTyping);

watch(typedAnswer, (form) => {
  if (!form) return;
  const begun = typeAhead.take();
  if (begun) return form.carryOn(begun);
  // Unasked, a touch screen's keyboard would cover the problem before it has been read.
  const hasKeyboard = !isTouchScreen.value && settings.current.switches === 'off';
  if (hasAskedToType || hasKeyboard) form.focus();
  else announcer.announce(t('typed.prompt'));
});

// Choices that were there on arrival have been announced with the problem.
watch(
  isChoosing,
  (hasAppeared) => {
    if (!hasAppeared) return;
    typeAhead.take();
    if (hasAskedToType || !typing.value.isRefused) choiceButtons.value?.focus();
    announcer.announce(
      sentences(
        typing.value.isRefused && t('answering.cannotType'),
        spokenChoices(attempt.value.choices),
      ),
    );
  },
  { flush: 'post' },
);

// An answer that was half typed before a reload opens its box again.
if (draft.value !== '') void nextTick(() => send({ type: 'startTyping' }));

const choiceFor = (key: string): Answer | undefined => attempt.value.choices[choiceIndexOf(key)];

function chooseByKey(key: string): void {
  const choice = choiceFor(key);
  if (choice) send({ type: 'answer', choice });
}

/** A pupil who presses 3 among numbers means three, and not the third choice. */
const hasNumbers = computed(() => attempt.value.choices.some(({ text }) => /\p{N}/u.test(text)));
const namesChoice = (key: string): boolean =>
  choiceFor(key) !== undefined && !(hasNumbers.value && /\d/.test(key));

useShortcut('answer', chooseByKey, (key) => isChoosing.value && namesChoice(key));
useShortcut('startAnswer', typeAhead.begin, () => isChoosing.value && hasNumbers.value);
useShortcut('typeAnswer', startTyping);
</script>

<template>
  <template v-if="isChoosing">
    <CardChoices
      ref="choiceButtons"
      :choices="attempt.choices"
      :tried
      @choose="send({ type: 'answer', choice: $event })"
    />
    <p v-if="typing.isRefused" class="hint centred">{{ t('answering.cannotType') }}</p>
    <UiButton v-else class="other" look="quiet" :icon="Pencil" @click="startTyping">{{
      t('answering.typeInstead')
    }}</UiButton>
  </template>
  <template v-else-if="isTyping">
    <TypedAnswer
      ref="typedAnswer"
      v-model="draft"
      :retry="typing.retry"
      @check="send({ type: 'check', text: $event })"
    />
    <UiButton
      class="other"
      look="quiet"
      :icon="hasChoices ? List : Eye"
      @click="send({ type: 'giveUpTyping' })"
    >
      {{ hasChoices ? t('answering.showChoices') : t('answering.reveal') }}
    </UiButton>
  </template>
</template>

<style scoped>
.other {
  justify-self: center;
  margin-bottom: calc(-1 * var(--gap-m));
}
</style>
