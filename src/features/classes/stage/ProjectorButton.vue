<script setup lang="ts">
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import { MonitorCheck, Projector as ProjectorIcon } from '@lucide/vue';
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import { t } from './locales';
import type { Projector } from './useProjector';

defineProps<{ projector: Projector }>();

const { href } = useRouter().resolve('/projector');
const isBlocked = ref(false);

/** The window has a name, so a second press brings it forward. */
function open(): void {
  const opened = window.open(href, 'lihyara-projector', 'popup,width=1024,height=640');
  opened?.focus();
  isBlocked.value = !opened;
}
</script>

<template>
  <div class="stack tight">
    <UiButton look="quiet" :icon="projector.isOpen ? MonitorCheck : ProjectorIcon" @click="open">
      {{ t(projector.isOpen ? 'projector.isOpen' : 'projector.open') }}
    </UiButton>
    <UiNotice v-if="isBlocked && !projector.isOpen" :text="t('projector.blocked')">
      <a :href target="_blank">{{ t('projector.link') }}</a>
    </UiNotice>
  </div>
</template>

<style scoped>
a {
  align-content: center;
  min-height: var(--target);
  color: inherit;
  font-weight: 700;
}
</style>
