<script setup lang="ts">
import { t as common } from '@/common/i18n/locales';
import { useGoBack } from '@/common/navigation/useGoBack';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import TileButton from '@/common/ui/parts/TileButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { ChartColumn, Dices, Layers, Library, Lock, School, Smartphone, Users } from '@lucide/vue';
import { useRouter } from 'vue-router';
import { t } from './locales';

const GROUPS = {
  questions: [
    { name: 'decks', path: '/decks', icon: Layers },
    { name: 'fresh', path: '/decks/new/fresh', icon: Dices },
    { name: 'cards', path: '/cards', icon: Library },
  ],
  class: [
    { name: 'classes', path: '/classes', icon: Users },
    { name: 'report', path: '/report', icon: Smartphone },
  ],
  device: [
    { name: 'progress', path: '/progress', icon: ChartColumn },
    { name: 'kiosk', path: '/kiosk', icon: Lock },
  ],
} as const;

const router = useRouter();
const back = useGoBack({ to: '/' });

/** The brand may have hidden the game that a place belongs to. */
const exists = ({ path }: { path: string }): boolean => !router.resolve(path).params.unknown;

useScreen(() => ({
  state: 'forTeachers',
  look: 'wide',
  icon: School,
  title: common('pages.teachers'),
  back,
}));
</script>

<template>
  <div class="tiled">
    <PanelSection v-for="(places, group) in GROUPS" :key="group" :title="t(`groups.${group}`)">
      <div class="stack tight">
        <TileButton
          v-for="{ name, path, icon } in [...places].filter(exists)"
          :key="name"
          :icon
          :label="t(`places.${name}.label`)"
          :hint="t(`places.${name}.hint`)"
          @click="router.push(path)"
        />
      </div>
    </PanelSection>
  </div>
</template>
