<script setup lang="ts">
import { t as common } from '@/common/i18n/locales';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiDialog from '@/common/ui/parts/UiDialog.vue';
import { groupBy } from '@/domain/groupBy';
import { keyOf } from '@/domain/reports/admission';
import type { PupilResults } from '@/domain/reports/pupilResults';
import { Trash2 } from '@lucide/vue';
import { formatSource } from './format';
import { t } from './locales';

defineProps<{ name: string; sets: PupilResults[] }>();
const emit = defineEmits<{ keepOnly: [sets: PupilResults[]]; close: [] }>();
</script>

<template>
  <UiDialog :title="name" :description="t('section.dialog')" @close="emit('close')">
    <ul role="list" class="stack">
      <li v-for="[key, own] in groupBy(sets, keyOf)" :key class="cluster apart">
        <p class="small">
          <strong>{{ own[0].name }}</strong><br />{{ formatSource(own) }}
        </p>
        <UiButton
          look="quiet"
          :icon="Trash2"
          :aria-label="t('section.takeOutNamed', { name: own[0].name })"
          @click="
            emit(
              'keepOnly',
              sets.filter((each) => keyOf(each) !== key),
            )
          "
        >
          {{ t('section.takeOut') }}
        </UiButton>
      </li>
    </ul>
    <UiButton look="solid" autofocus @click="emit('close')">{{ common('ui.close') }}</UiButton>
  </UiDialog>
</template>
