<script setup lang="ts">
import FreshDeckButton from '@/common/cards/picker/FreshDeckButton.vue';
import { saveFile } from '@/common/sharing/download';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import { csvTemplate } from '@/domain/decks/exporting/exportCsv';
import { ClipboardPaste, FilePlus2, ScanLine, Sheet } from '@lucide/vue';
import type { Source } from '@machines/intake/types';
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import { LIMITS } from '../findings';
import IntakeFileButton from '../intake/IntakeFileButton.vue';
import type { Intake } from '../intake/useIntake';
import { useNewDeck } from '../keepDeck';
import { t } from '../locales';
import PasteForm from './PasteForm.vue';
import { useDroppedFiles } from './useDroppedFiles';

const { intake } = defineProps<{ intake: Intake }>();
const pasted = defineModel<string>('pasted', { required: true });

const router = useRouter();
const { create, problem } = useNewDeck();
const isPasting = ref(pasted.value !== '');
const isFileOver = useDroppedFiles(open);

function open(source: Source): void {
  intake.send({ type: 'open', source });
}

function saveTemplate(): void {
  saveFile(t('library.templateFile'), csvTemplate(), 'text/csv;charset=utf-8');
}
</script>

<template>
  <PanelSection :title="t('library.add')">
    <div class="drop stack" :class="{ over: isFileOver }">
      <p class="hint">{{ t('library.formats', LIMITS) }}</p>
      <IntakeFileButton :intake :label="t('library.import')" look="primary" />
    </div>
    <FreshDeckButton />
    <div class="ways">
      <UiButton look="quiet" :icon="FilePlus2" @click="create(t('library.blankName'))">
        {{ t('library.blank') }}
      </UiButton>
      <UiButton look="quiet" :icon="Sheet" @click="saveTemplate">{{
        t('library.template')
      }}</UiButton>
      <UiButton look="quiet" :icon="ScanLine" @click="router.push('/receive')">
        {{ t('library.receive') }}
      </UiButton>
      <UiButton
        look="quiet"
        :icon="ClipboardPaste"
        :aria-expanded="isPasting"
        @click="isPasting = !isPasting"
      >
        {{ t('library.paste') }}
      </UiButton>
    </div>
    <PasteForm v-if="isPasting" v-model="pasted" @read="open" />
    <UiNotice v-if="problem" :text="problem" />
  </PanelSection>
</template>

<style scoped>
.drop {
  padding: clamp(8px, 4vw, var(--gap-m));
  border: 2px dashed var(--border);
  border-radius: var(--radius-l);
}

.over {
  border-style: solid;
  background: var(--notice-tint);
}

.ways {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(40%, min(8.5rem, 100%)), 1fr));
}

.ways > button {
  justify-content: start;
  padding-inline: 4px;
  text-align: start;
}
</style>
