<script setup lang="ts">
import { t as common } from '@/common/i18n/locales';
import { useSettingsStore } from '@/common/settings/settingsStore';
import { computed } from 'vue';
import UiButton from '../parts/UiButton.vue';
import UiDialog from '../parts/UiDialog.vue';
import UiTable from '../parts/UiTable.vue';
import { useScreenStore, type ShortcutRow } from '../screen/screenStore';
import { t } from './locales';
import { SHORTCUTS, type ShortcutName } from './useShortcut';

defineEmits<{ close: [] }>();

const settings = useSettingsStore();
const screen = useScreenStore();

function rowOf(name: ShortcutName): ShortcutRow {
  return { keys: t(`help.${name}.keys`), action: t(`help.${name}.action`) };
}

const rows = computed(() => {
  const own = screen.shortcuts;
  // A screen may have its own use for one of these keys.
  const isFree = (row: ShortcutRow): boolean => !own?.some(({ keys }) => keys.includes(row.keys));
  if (own) return [...own, ...[rowOf('back'), rowOf('help')].filter(isFree)];
  return (Object.keys(SHORTCUTS) as ShortcutName[]).map(rowOf);
});
</script>

<template>
  <UiDialog
    :title="common('ui.shortcuts')"
    :description="settings.current.shortcuts ? t('canBeOff') : t('areOff')"
    @close="$emit('close')"
  >
    <UiTable
      :caption="common('ui.shortcuts')"
      is-caption-hidden
      :columns="[t('keys'), t('action')]"
    >
      <tr v-for="row in rows" :key="row.keys">
        <th scope="row">
          <kbd>{{ row.keys }}</kbd>
        </th>
        <td>{{ row.action }}</td>
      </tr>
    </UiTable>
    <UiButton @click="$emit('close')">{{ common('ui.close') }}</UiButton>
  </UiDialog>
</template>

<style scoped>
kbd {
  font: inherit;
}
</style>
