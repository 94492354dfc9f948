<script setup lang="ts">
import { useGoBack } from '@/common/navigation/useGoBack';
import CameraControls from '@/common/scanner/CameraControls.vue';
import CodeReader from '@/common/scanner/CodeReader.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { ANY_TRANSFER_CODE } from '@/domain/cards/codes';
import { computed, watch } from 'vue';
import { t } from './locales';
import type { Receiver } from './useReceiver';

const { receiver } = defineProps<{ receiver: Receiver }>();

const SPOKEN_EVERY_PERCENT = 25;

const back = useGoBack();
const announcer = useAnnouncerStore();
const context = computed(() => receiver.snapshot.value.context);
const percent = computed(() => Math.floor(100 * context.value.progress));
const milestone = computed(() => percent.value - (percent.value % SPOKEN_EVERY_PERCENT));
const hint = computed(() => {
  const { frameFault, progress } = context.value;
  if (frameFault) return t(`transfer.faults.${frameFault}`);
  return t(progress > 0 ? 'transfer.keepGoing' : 'transfer.aim');
});

watch(milestone, (reached) => announcer.announce(t('transfer.progress', { percent: reached })));
watch(hint, (text) => announcer.announce(text));
</script>

<template>
  <CodeReader
    state="receiving"
    state-without-camera="receivingNoCamera"
    is-quiet
    :title="t('transfer.receiving')"
    :hint="t('transfer.aim')"
    :identify="(text) => (ANY_TRANSFER_CODE.test(text) ? text : undefined)"
    @read="receiver.send({ type: 'code.read', text: $event })"
    @back="back"
  >
    <p class="amount centred">{{ t('transfer.progress', { percent }) }}</p>
    <progress :value="percent" max="100" :aria-label="t('transfer.receiving')" />
    <p class="advice centred small">{{ hint }}</p>
    <div class="row"><CameraControls /></div>
  </CodeReader>
</template>

<style scoped>
.amount {
  font: 600 1.375rem var(--font-title);
  font-variant-numeric: tabular-nums;
}

progress {
  width: 100%;
  height: 24px;
  accent-color: var(--gold);
}

/* Room for two lines, so that the video does not jump when the advice changes. */
.advice {
  min-height: 2.6em;
  line-height: 1.3;
}
</style>
