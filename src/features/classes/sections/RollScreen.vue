<script setup lang="ts">
import { useGoBack } from '@/common/navigation/useGoBack';
import { focusHeading } from '@/common/ui/focus';
import FoldedPanel from '@/common/ui/parts/FoldedPanel.vue';
import PrintOnly from '@/common/ui/parts/PrintOnly.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { freeCard, joined } from '@/domain/classes/roll';
import { MOST_PUPILS, rollOf, type Pupil, type Section } from '@/domain/classes/section';
import { ClipboardPaste, Printer, UserPlus, Users } from '@lucide/vue';
import { computed, nextTick, shallowRef } from 'vue';
import { useSectionStore } from '../sectionStore';
import { t } from './locales';
import PupilDialog from './PupilDialog.vue';
import RollList from './RollList.vue';

const { section } = defineProps<{ section: Section }>();
const emit = defineEmits<{ change: [news: string, ...changed: Section[]]; update: [] }>();

const sections = useSectionStore();
const back = useGoBack({ to: () => `/classes/${section.id}` });
/** With no pupil, the dialog adds one. */
const dialog = shallowRef<{ pupil?: Pupil }>();
const roll = computed(() => rollOf(section));
const isFull = computed(() => roll.value.length >= MOST_PUPILS);
const leavers = computed(() =>
  section.pupils
    .filter(({ hasLeft }) => hasLeft)
    .map((pupil) => ({
      pupil,
      now: sections.all.find((other) => rollOf(other).some(({ id }) => id === pupil.id)),
    })),
);

async function change(news: string, ...changed: Section[]): Promise<void> {
  emit('change', news, ...changed);
  dialog.value = undefined;
  await nextTick();
  // The button that had the focus may have gone with its pupil.
  if (document.activeElement === document.body) focusHeading();
}

function bringBack(pupil: Pupil): void {
  const card = freeCard(section, pupil.card);
  const news = t('roll.joined', { name: pupil.name, section: section.name, card });
  void change(news, joined(section, pupil) ?? section);
}

const print = (): void => window.print();

useScreen(() => ({
  state: 'sectionPupils',
  icon: Users,
  title: t('roll.title'),
  badges: [section.name, t('pupilCount', { count: roll.value.length })],
  back,
}));
</script>

<template>
  <div class="stack">
    <div class="panel stack">
      <div class="row">
        <UiButton v-if="!isFull" look="solid" :icon="UserPlus" @click="dialog = {}">
          {{ t('roll.add') }}
        </UiButton>
        <UiButton :icon="ClipboardPaste" @click="emit('update')">{{ t('roll.update') }}</UiButton>
        <UiButton :icon="Printer" @click="print">{{ t('roll.print') }}</UiButton>
      </div>
      <p v-if="isFull" class="hint">
        {{ t('roll.full', { section: section.name, most: MOST_PUPILS }) }}
      </p>
      <p class="hint">{{ t(roll.length > 0 ? 'roll.hint' : 'roll.empty') }}</p>
      <RollList v-slot="{ pupil }" :pupils="roll">
        <button type="button" class="name" aria-haspopup="dialog" @click="dialog = { pupil }">
          <bdi>{{ pupil.name }}</bdi>
        </button>
      </RollList>
    </div>

    <FoldedPanel v-if="leavers.length > 0" :title="t('roll.gone')" :note="String(leavers.length)">
      <p class="hint">{{ t('roll.goneHint') }}</p>
      <ul role="list" class="stack tight small">
        <li v-for="{ pupil, now } in leavers" :key="pupil.id" class="cluster apart">
          <bdi>{{ pupil.name }}</bdi>
          <span v-if="now" class="hint">{{ t('roll.nowIn', { section: now.name }) }}</span>
          <UiButton
            v-else-if="!isFull"
            look="quiet"
            :aria-label="t('roll.backNamed', { name: pupil.name })"
            @click="bringBack(pupil)"
          >
            {{ t('roll.back') }}
          </UiButton>
        </li>
      </ul>
    </FoldedPanel>

    <PupilDialog
      v-if="dialog"
      :section
      :pupil="dialog.pupil"
      @change="change"
      @close="dialog = undefined"
    />
    <PrintOnly>
      <div class="paper stack tight" data-theme="contrastLight">
        <h2>{{ section.name }}</h2>
        <p>{{ t('form.preview') }}</p>
        <RollList :pupils="roll" />
      </div>
    </PrintOnly>
  </div>
</template>

<style scoped>
.name {
  flex: 1;
  min-height: var(--target);
  margin-block: -3px;
  padding: 0;
  border: 0;
  border-radius: 8px;
  background: none;
  color: var(--brand);
  font-weight: 600;
  text-align: start;
  cursor: pointer;
}

.name:hover {
  text-decoration: underline;
}

/* In points, so that sixty names fit one page whatever the text size on screen. */
.paper {
  color: var(--text);
}

.paper :deep(.runs) {
  display: block;
  columns: 2;
  font-size: 10pt;
}

.paper :deep(.runs > div) {
  display: block;
  margin-bottom: 6pt;
}

.paper :deep(ul) {
  columns: auto;
}

.paper :deep(li) {
  padding-block: 1pt;
}

.paper :deep(.caps) {
  break-after: avoid;
}

.paper :deep(.number) {
  height: 1.7em;
  border-width: 1px;
}
</style>
