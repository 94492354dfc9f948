<script setup lang="ts">
import { t as common } from '@/common/i18n/locales';
import { useInAppStore } from '@/common/inApp/inAppStore';
import CopyButton from '@/common/sharing/CopyButton.vue';
import StepList from '@/common/ui/parts/StepList.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiDialog from '@/common/ui/parts/UiDialog.vue';
import { ExternalLink } from '@lucide/vue';
import { t } from './locales';

const inApp = useInAppStore();
</script>

<template>
  <UiDialog
    v-if="inApp.doubtfulFile"
    role="alertdialog"
    :title="t('inApp.download.title')"
    :description="t('inApp.download.text', { name: inApp.doubtfulFile })"
    @close="inApp.doubtfulFile = undefined"
  >
    <p class="hint">{{ t('inApp.download.advice') }}</p>
    <UiButton @click="inApp.doubtfulFile = undefined">{{ common('ui.close') }}</UiButton>
    <UiButton look="solid" :icon="ExternalLink" @click="inApp.openInBrowser">{{
      t('inApp.open')
    }}</UiButton>
  </UiDialog>

  <UiDialog
    v-if="inApp.addressToOpen"
    :title="t('inApp.open')"
    :description="t('inApp.byHand')"
    @close="inApp.addressToOpen = undefined"
  >
    <StepList :steps="t('inApp.steps').split('\n')" />
    <CopyButton kind="link" :text="inApp.addressToOpen" />
    <UiButton look="solid" @click="inApp.addressToOpen = undefined">
      {{ common('ui.close') }}
    </UiButton>
  </UiDialog>
</template>
