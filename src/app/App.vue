<script setup lang="ts">
import { useFeatures } from '@/common/features';
import { useLockStore } from '@/common/host/lockStore';
import { t } from '@/common/i18n/locales';
import { useAppearance, useSettingsStore } from '@/common/settings/settingsStore';
import { useCrashStore } from '@/common/ui/crashStore';
import { unlockSound } from '@/common/ui/cues';
import TapShield from '@/common/ui/gestures/TapShield.vue';
import { useGestureGuard } from '@/common/ui/gestures/useGestureGuard';
import { useShortcut, useShortcutKeys } from '@/common/ui/keyboard/useShortcut';
import IconButton from '@/common/ui/parts/IconButton.vue';
import ScreenHeader from '@/common/ui/screen/ScreenHeader.vue';
import { useScreenStore } from '@/common/ui/screen/screenStore';
import LiveRegion from '@/common/ui/speech/LiveRegion.vue';
import UndoNotice from '@/common/ui/undo/UndoNotice.vue';
import { Keyboard, Settings } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { defineAsyncComponent, ref, watchEffect } from 'vue';
import { RouterView, useRoute, useRouter } from 'vue-router';
import CrashScreen from './CrashScreen.vue';
import { useUpdateStore } from './offline/updateStore';
import { useHardwareScans } from './useHardwareScans';
import { usePageLanguage } from './usePageLanguage';

const AppNotices = defineAsyncComponent(() => import('./AppNotices.vue'));
const ShortcutHelp = defineAsyncComponent(() => import('@/common/ui/keyboard/ShortcutHelp.vue'));
const SwitchAccess = defineAsyncComponent(() => import('@/common/ui/keyboard/SwitchAccess.vue'));
const lockFrame = useFeatures().find((feature) => feature.lockFrame)?.lockFrame;
const LockFrame =
  lockFrame && defineAsyncComponent({ loader: lockFrame, errorComponent: CrashScreen });

const isHelping = ref(false);
const route = useRoute();
const router = useRouter();
const screen = useScreenStore();
const lock = useLockStore();
const settings = useSettingsStore();
const crash = useCrashStore();
const update = useUpdateStore();

useAppearance();
usePageLanguage();
useGestureGuard();
useHardwareScans();
useShortcutKeys();
useShortcut('help', () => (isHelping.value = true));
useEventListener(['click', 'keydown'], unlockSound);

// Nobody is there to press "Update now" on a kiosk, so it updates between visitors.
watchEffect(() => {
  if (update.isReady && screen.current?.state === 'attract') update.apply();
});
</script>

<template>
  <AppNotices v-if="!lock.isLocked" />
  <div class="frame" :data-look="screen.current?.look">
    <ScreenHeader :screen="screen.current" :horizon="screen.horizon">
      <template #tools>
        <IconButton
          v-for="{ name, label, icon, look, run } in screen.tools"
          :key="name"
          :data-tool="name"
          :label
          :icon
          :look
          @click="run()"
        />
        <IconButton
          class="help"
          :icon="Keyboard"
          :label="t('ui.shortcuts')"
          @click="isHelping = true"
        />
        <IconButton
          v-if="route.path !== '/settings'"
          :icon="Settings"
          :label="t('ui.settings')"
          @click="router.push('/settings')"
        />
      </template>
    </ScreenHeader>
    <main
      :class="screen.current?.look"
      :data-state="screen.current?.state"
      :data-verdict="screen.current?.verdict"
    >
      <UndoNotice />
      <component :is="LockFrame" v-if="lock.isLocked && lock.rules" :rules="lock.rules">
        <RouterView />
      </component>
      <CrashScreen v-else-if="crash.error" :error="crash.error" />
      <RouterView v-else />
    </main>
  </div>
  <ShortcutHelp v-if="isHelping" @close="isHelping = false" />
  <SwitchAccess v-if="settings.current.switches !== 'off'" />
  <LiveRegion />
  <TapShield />
</template>

<style scoped>
/* A container, so that screens can ask how much room there is at the chosen text size. */
.frame {
  position: relative;
  container-type: inline-size;
}

main:not(.camera) {
  position: relative;
  max-width: calc(var(--column) + 2 * var(--gutter));
  margin: calc(-1 * var(--overlap)) auto 0;
  padding: 0 var(--gutter) max(var(--gap-l), env(safe-area-inset-bottom));
}

[data-look='wide'] > * {
  --column: max(1280 * var(--px), 60rem);
}

@container (min-width: 40rem) {
  /* The banner is slim here, with nothing to reach up into. */
  main.wide {
    --overlap: calc(-1 * var(--gap-m));
  }
}

@container (min-width: 48rem) {
  [data-look='hero']:has(.columns) > * {
    --column: 60rem;
  }
}

[data-look='full'] {
  display: flex;
  flex-direction: column;
  min-height: 100dvh;
}

main.full {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 12px;
  max-width: none;
  margin: 0;
  padding: 12px 12px max(12px, env(safe-area-inset-bottom));
}

/* A phone rarely has a keyboard, and when it does `?` still opens the list. */
@media (hover: none), (max-width: 479px) {
  button.help {
    display: none;
  }
}
</style>
