<script setup lang="ts">
import { t as common } from '@/common/i18n/locales';
import { browserKind } from '@/common/scanner/browserKind';
import { useCameraStore } from '@/common/scanner/camera/cameraStore';
import CameraControls from '@/common/scanner/CameraControls.vue';
import CameraPreview from '@/common/scanner/CameraPreview.vue';
import { t as scannerText } from '@/common/scanner/locales';
import StepList from '@/common/ui/parts/StepList.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import { useKeepAwake } from '@/common/ui/useKeepAwake';
import type { Pupil } from '@/domain/classes/section';
import type { CardAnswer } from '@/vision/answerCards/sweep';
import { Camera, CameraOff, Rotate3d } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { computed, ref } from 'vue';
import CardTags, { type CardTag } from './CardTags.vue';
import { t } from './locales';
import { namesByCard } from './names';
import { useGrip } from './useGrip';
import { useSweep, type Asking, type Sighting } from './useSweep';

const props = defineProps<
  Asking & {
    pupils: readonly Pupil[];
    /** The cards of those who have an answer, however it was given. */
    answered: readonly number[];
  }
>();
const emit = defineEmits<{ answers: [answers: CardAnswer[]] }>();

const camera = useCameraStore();
const names = computed(() => namesByCard(props.pupils));
const { gripNow, mustAsk, ask } = useGrip();
const { snapshot, send, view } = useSweep(props, gripNow, (answers) => {
  const known = answers.filter(({ card }) => names.value.has(card));
  if (known.length > 0) emit('answers', known);
});
useKeepAwake();

const shape = ref(16 / 9);
useEventListener(
  () => camera.video,
  'resize',
  () => {
    const { videoWidth, videoHeight } = camera.video ?? {};
    if (videoWidth && videoHeight) shape.value = videoWidth / videoHeight;
  },
);

const isOff = computed(() => snapshot.value.matches({ camera: 'off' }));
const problem = computed(
  () => snapshot.value.matches({ camera: 'failed' }) && snapshot.value.context.problem,
);
const isLive = computed(() => snapshot.value.matches({ camera: { on: 'reading' } }));
const allowSteps = scannerText(`allowSteps.${browserKind(navigator)}`).split('\n');

function kindOf({ card, letter }: Sighting): CardTag['kind'] {
  if (!names.value.has(card)) return 'stranger';
  if (props.answered.includes(card)) return 'answered';
  if (view.value.heldOver.includes(card)) return 'heldOver';
  return letter ? 'waiting' : 'askew';
}

/** Those who still need the teacher's eye come first. */
const tags = computed(() => {
  const all = view.value.cards.map((sighting): CardTag => {
    const { card, x, y } = sighting;
    const text = names.value.get(card) ?? t('stranger', { card });
    return { card, x, y, text, kind: kindOf(sighting) };
  });
  const rankOf = ({ kind }: CardTag): number => Number(kind === 'answered');
  return all.sort((a, b) => rankOf(a) - rankOf(b));
});

const advice = computed(() => {
  const { hold, hasSensor } = view.value;
  if (!isLive.value) return t('advice.opening');
  if (hold !== 'steady') return t(`advice.${hold}`);
  for (const kind of ['heldOver', 'askew', 'stranger'] as const) {
    const tag = tags.value.find((each) => each.kind === kind);
    if (tag) return t(`advice.${kind}`, { name: tag.text, card: tag.card });
  }
  return t(hasSensor ? 'advice.sweep' : 'advice.sweepUpright');
});
</script>

<template>
  <section v-show="isReading" class="stack tight" :aria-label="t('camera')">
    <UiNotice
      v-if="problem"
      :text="`${scannerText(`problems.${problem}.title`)}. ${t('otherWays')}`"
    >
      <details>
        <summary>{{ t('whatToDo') }}</summary>
        <StepList v-if="problem === 'denied'" :steps="allowSteps" />
        <p v-else>{{ scannerText(`problems.${problem}.help`) }}</p>
      </details>
    </UiNotice>
    <div v-else-if="!isOff" class="window" data-theme="contrastDark">
      <CameraPreview class="picture" :style="{ '--shape': shape }">
        <CardTags :tags="isLive ? tags : []" :roll="view.roll" />
      </CameraPreview>
      <p class="advice small">{{ advice }}</p>
    </div>

    <div class="row">
      <UiButton v-if="mustAsk && isLive" :icon="Rotate3d" @click="ask">
        {{ t('allowTilt') }}
      </UiButton>
      <CameraControls v-if="!problem && !isOff" />
      <!-- One button, so that the focus stays on it. -->
      <UiButton
        look="quiet"
        :icon="problem || isOff ? Camera : CameraOff"
        @click="send({ type: problem || isOff ? 'retry' : 'turnOff' })"
      >
        {{ problem ? common('ui.retry') : t(isOff ? 'turnOn' : 'turnOff') }}
      </UiButton>
    </div>
  </section>
</template>

<style scoped>
.window {
  overflow: hidden;
  border-radius: var(--radius-s);
  background: #0b1413;
  color: var(--text);
}

/* The box has the video's own shape, so all that is read is in view. */
.window .picture {
  width: min(100%, 56dvh * var(--shape));
  aspect-ratio: var(--shape);
  margin-inline: auto;
}

/* Room for two lines, so that the buttons below do not jump. */
.advice {
  align-content: center;
  min-height: 2.6em;
  padding-inline: var(--gap-s);
  line-height: 1.2;
  text-align: center;
}

summary {
  align-content: center;
  min-height: var(--target);
  font-weight: 700;
  cursor: pointer;
}
</style>
