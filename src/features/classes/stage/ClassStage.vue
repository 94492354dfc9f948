<script setup lang="ts">
import { providePictures } from '@/common/cards/usePictures';
import { focusHeading, isControl } from '@/common/ui/focus';
import { useShortcut } from '@/common/ui/keyboard/useShortcut';
import IconButton from '@/common/ui/parts/IconButton.vue';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import { useVoiceStore } from '@/common/ui/speech/voiceStore';
import { useWidthInRem } from '@/common/ui/useWidthInRem';
import { Maximize, Minimize, Square, Volume2 } from '@lucide/vue';
import { useElementSize, useFullscreen } from '@vueuse/core';
import { computed, ref, useTemplateRef } from 'vue';
import { t } from './locales';
import MissingNames from './MissingNames.vue';
import { spokenView } from './spokenView';
import StageQuestion from './StageQuestion.vue';
import TeamStandings from './TeamStandings.vue';
import type { StageView } from './view';

const { view } = defineProps<{
  view: StageView;
  /** A word to the teacher, in the count's place. */
  prompt?: string;
}>();
defineSlots<{
  /** More buttons, beside the stage's own. */
  default?(): unknown;
  /** Stands beside the question's number. */
  sign?(): unknown;
  /** Takes the question's place. */
  cover?(): unknown;
}>();

/** From this width the stage is for a room to read, and fills its box. */
const BOARD_REM = 40;

const stage = useTemplateRef('stage');
const width = useWidthInRem(stage);
// Chromium gives `cqh` no size in a box that takes its height from a flex column.
const { height } = useElementSize(stage);
const voice = useVoiceStore();
// The page goes full screen and the stage covers it, so dialogs and announcements still work.
const { isFullscreen, isSupported, toggle, exit } = useFullscreen();
const lacksVoice = ref(false);

const isBoard = computed(() => width.value >= BOARD_REM);
const item = computed(() => (['ready', 'ended'].includes(view.phase) ? undefined : view.item));
const count = computed(() => {
  const { phase, answered, missing = [] } = view;
  if (phase === 'spread') return t('discuss');
  if (phase !== 'open' || answered === undefined) return undefined;
  return t('answered', { answered, present: answered + missing.length });
});

function readAloud(): void {
  voice.say(spokenView(view) || view.title);
  lacksVoice.value = !voice.isAvailable;
}

function toggleFullScreen({ detail: clicks }: MouseEvent): void {
  void toggle();
  // After a mouse, or the next Space would undo it in place of driving the lesson.
  if (clicks > 0) focusHeading();
}

/** What the stage covers must not have the focus unseen. */
function uncover({ relatedTarget: next }: FocusEvent): void {
  if (next instanceof Node && isControl(next) && !stage.value?.contains(next)) void exit();
}

providePictures(() => view.pictures);
voice.prepare();
useShortcut('readAloud', readAloud);
useShortcut('stopReading', voice.stop);
</script>

<template>
  <div
    ref="stage"
    class="stage"
    :class="{ large: isBoard, covers: isFullscreen }"
    :style="{ '--height': `${height}px` }"
    :data-phase="view.phase"
    @focusout="uncover"
  >
    <div class="top cluster">
      <h2 v-if="item">
        <span class="visually-hidden">{{
          t('question', { number: item.number, total: view.total })
        }}</span>
        <b aria-hidden="true">{{ item.number }}</b>
        <span aria-hidden="true">{{ t('ofTotal', { total: view.total }) }}</span>
      </h2>
      <slot name="sign" />
      <p class="count">
        <mark v-if="prompt">{{ prompt }}</mark>
        <template v-else>{{ count }}</template>
      </p>
      <div class="tools cluster">
        <slot />
        <IconButton
          :icon="voice.isSpeaking ? Square : Volume2"
          :label="t(voice.isSpeaking ? 'stopReading' : 'readAloud')"
          @click="voice.isSpeaking ? voice.stop() : readAloud()"
        />
        <IconButton
          v-if="isSupported"
          :icon="isFullscreen ? Minimize : Maximize"
          :label="t(isFullscreen ? 'leaveFullScreen' : 'fullScreen')"
          @click="toggleFullScreen"
        />
      </div>
    </div>
    <UiNotice v-if="lacksVoice" :text="voice.whyUnavailable" @dismiss="lacksVoice = false" />

    <div class="middle">
      <slot name="cover">
        <StageQuestion v-if="item" :key="item.number" :view :item :is-board />
        <div v-else class="title stack centred">
          <h2>{{ view.title }}</h2>
          <p>
            {{
              view.note ?? t(view.phase === 'ended' ? 'ended' : 'questions', { count: view.total })
            }}
          </p>
        </div>
      </slot>
      <TeamStandings
        v-if="view.standings?.length"
        class="teams"
        :standings="view.standings"
        :is-board
      />
    </div>
    <MissingNames v-if="view.phase === 'open' && view.missing" :names="view.missing" :is-board />
  </div>
</template>

<style scoped>
.stage {
  display: flex;
  flex-direction: column;
  gap: 10px;
  padding: 12px;
  border: 1px solid var(--rule);
  border-radius: var(--radius-l);
  background: var(--surface);
}

.large {
  flex: 1;
  min-height: 22rem;
  padding: 12px clamp(16px, 2vw, 40px);
  contain: size;
  container-type: inline-size;
}

.stage.covers {
  position: fixed;
  inset: 0;
  z-index: 3;
  min-height: 0;
  overflow-y: auto;
  border: 0;
  border-radius: 0;
}

.top {
  column-gap: 0.6em;
  font-size: 1rem;
}

.large .top {
  font-size: max(1rem, min(0.045 * var(--height), 2.6cqw));
}

.top h2 {
  display: flex;
  align-items: baseline;
  gap: 0.3em;
  color: var(--muted);
  font: 1em / 1 var(--font-text);
}

.top b {
  color: var(--brand);
  font-size: 1.8em;
}

.count {
  flex: 1 1 5em;
  font-weight: 700;
  line-height: 1.15;
  text-align: end;
}

.tools {
  margin-left: auto;
}

mark {
  display: inline-block;
  padding: 0.1em 0.4em;
  border-radius: 0.3em;
  background: var(--action);
  color: var(--on-action);
}

.middle {
  display: grid;
  gap: 12px;
}

.large .middle {
  flex: 1;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: 2cqw;
}

.large .middle:has(.question + .teams) {
  grid-template-columns: 4fr 1fr;
}

.title {
  align-content: center;
  text-wrap: balance;
}

.large .title {
  font-size: max(1rem, min(0.06 * var(--height), 3.4cqw));
}

.title h2 {
  font-size: 1.6em;
}
</style>
