<script setup lang="ts">
import { useDeckStore } from '@/common/cards/deckStore';
import SkippedCards from '@/common/cards/SkippedCards.vue';
import { koreanGame } from '@/common/i18n/koreanGame';
import { useInAppStore } from '@/common/inApp/inAppStore';
import { useStorageStore } from '@/common/storage/storageStore';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import { useScreenStore } from '@/common/ui/screen/screenStore';
import { ExternalLink } from '@lucide/vue';
import { computed, defineAsyncComponent, reactive, watch } from 'vue';
import { useRoute } from 'vue-router';
import { useUpdateStore } from './offline/updateStore';
import { t } from './locales';

const InAppDialogs = defineAsyncComponent(() => import('./InAppDialogs.vue'));

const route = useRoute();
const screen = useScreenStore();
const storage = useStorageStore();
const deck = useDeckStore();
const update = useUpdateStore();
const inApp = useInAppStore();

const dismissed = reactive(new Set<string>());
const isHome = computed(() => screen.current?.state === 'idle');
const storageProblems = computed(() =>
  [...storage.problems].filter((problem) => !dismissed.has(problem)),
);
const offersBrowser = computed(
  () => inApp.isInApp && screen.current?.look !== 'camera' && !dismissed.has('inApp'),
);

// A problem that has gone and comes back is news again.
watch(
  () => [...storage.problems],
  (current, before) => {
    for (const problem of before) if (!current.includes(problem)) dismissed.delete(problem);
  },
);
</script>

<template>
  <aside class="stack tight" :aria-label="t('notices.title')">
    <UiNotice v-if="offersBrowser" :text="t('inApp.notice')" @dismiss="dismissed.add('inApp')">
      <UiButton look="solid" :icon="ExternalLink" @click="inApp.openInBrowser">{{
        t('inApp.open')
      }}</UiButton>
    </UiNotice>
    <UiNotice
      v-for="problem in storageProblems"
      :key="problem"
      :text="t(`notices.storage.${problem}`)"
      @dismiss="dismissed.add(problem)"
    />
    <UiNotice
      v-if="isHome && deck.skipped.length > 0 && !dismissed.has('deck')"
      :text="t('notices.skippedCards', { count: deck.skipped.length })"
      @dismiss="dismissed.add('deck')"
    >
      <SkippedCards :skipped="deck.skipped" />
    </UiNotice>
    <UiNotice
      v-if="(isHome || route.path === koreanGame) && update.isReady"
      :text="t('notices.update.ready')"
    >
      <UiButton look="solid" @click="update.apply">{{ t('notices.update.apply') }}</UiButton>
    </UiNotice>
  </aside>
  <InAppDialogs v-if="inApp.isInApp" />
</template>

<style scoped>
aside {
  padding: var(--gap-s) max(var(--gap-s), (100% - var(--column)) / 2);
  background: var(--banner);
}

aside:empty {
  display: none;
}
</style>
