<script setup lang="ts">
import { formatDuration } from '@/common/i18n/format';
import { isTextBox } from '@/common/ui/focus';
import { useShortcut } from '@/common/ui/keyboard/useShortcut';
import TextField from '@/common/ui/parts/TextField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { PIN_LENGTHS } from '@/domain/pin/pinRules';
import { Delete, KeyRound } from '@lucide/vue';
import { pinMachine } from '@machines/host/pinMachine';
import { computedWithControl, useInterval } from '@vueuse/core';
import { useActor } from '@xstate/vue';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { fromPromise } from 'xstate';
import { PIN_FIELD_ATTRIBUTES, usePinStore } from './pinStore';
import { t } from './locales';

const emit = defineEmits<{ accept: []; cancel: [] }>();

const pin = usePinStore();
const announcer = useAnnouncerStore();
const field = useTemplateRef('field');
const secret = ref('');

const { snapshot, send } = useActor(
  pinMachine.provide({
    actors: {
      checkPin: fromPromise(({ input }) => pin.verify(input)),
      checkRecoveryCode: fromPromise(({ input }) => pin.verifyRecoveryCode(input)),
    },
    actions: {
      accept(_, acceptedSecret) {
        emit('accept');
        if (acceptedSecret === 'recoveryCode') pin.remove();
      },
    },
  }),
  { input: { waitLeft: pin.wait } },
);

const isRecovering = computed(() => snapshot.value.matches('recovery'));
const isWaiting = computed(() => snapshot.value.matches({ pin: 'waiting' }));
const isChecking = computed(() => snapshot.value.hasTag('checking'));
const refusal = computed(() => snapshot.value.context.refusal);
const secondsLeft = computedWithControl([useInterval(250), snapshot], () =>
  Math.ceil(pin.wait() / 1000),
);

const error = computed(() => {
  if (isWaiting.value)
    return t('wait', { duration: formatDuration(Math.max(1, secondsLeft.value)) });
  return refusal.value && t(`refusals.${refusal.value}`, PIN_LENGTHS);
});

function submit(): void {
  if (isChecking.value) return;
  send({ type: 'submit', secret: secret.value });
  if (!isRecovering.value) secret.value = '';
  if (error.value) announcer.announce(error.value);
}

watch(isChecking, (checking) => {
  if (checking || !error.value) return;
  announcer.announceFieldError(error.value, { isNews: isTextBox(document.activeElement) });
});
watch(
  isWaiting,
  (waiting) => !waiting && !isRecovering.value && announcer.announce(t('mayTryAgain')),
);
watch(isRecovering, () => (secret.value = ''));

useShortcut('typeId', () => field.value?.focus());
useScreen(() => ({
  state: isRecovering.value ? 'recoveryCode' : 'pinPad',
  icon: KeyRound,
  title: isRecovering.value ? t('recoveryCode') : t('title'),
  summary: error.value,
  back: () => emit('cancel'),
}));
</script>

<template>
  <form class="panel stack" novalidate @submit.prevent="submit">
    <TextField
      v-if="isRecovering"
      ref="field"
      v-model="secret"
      :label="t('recoveryCode')"
      :hint="t('recoveryHint')"
      :error
      autocapitalize="characters"
      spellcheck="false"
    />
    <template v-else>
      <TextField
        ref="field"
        v-model="secret"
        v-bind="PIN_FIELD_ATTRIBUTES"
        :label="t('pin')"
        :error
      />
      <div class="pad" role="group" :aria-label="t('keypad')">
        <UiButton v-for="key in '1234567890'" :key data-repeats @click="secret += key">
          {{ key }}
        </UiButton>
        <UiButton
          data-repeats
          :icon="Delete"
          :aria-label="t('erase')"
          @click="secret = secret.slice(0, -1)"
        />
      </div>
    </template>
    <UiButton type="submit" look="primary">{{ isChecking ? t('checking') : t('submit') }}</UiButton>
    <UiButton look="quiet" @click="send({ type: isRecovering ? 'remembered' : 'forgot' })">
      {{ isRecovering ? t('remembered') : t('forgot') }}
    </UiButton>
  </form>
</template>

<style scoped>
form {
  max-width: 26rem;
  margin-inline: auto;
}

.pad {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: var(--gap-s);
}

.pad > button {
  gap: 0;
  min-height: 56px;
  font-size: 1.375rem;
}

.pad > :nth-child(10) {
  grid-column: 2;
}
</style>
