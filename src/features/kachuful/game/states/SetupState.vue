<script setup lang="ts">
import { t as common } from '@/common/i18n/locales';
import NameSuggestions from '@/common/players/NameSuggestions.vue';
import PlayerFields from '@/common/players/PlayerFields.vue';
import { focusFirstError } from '@/common/ui/focus';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { nameFault, nameFaults } from '@/domain/kachuful/players';
import { PLAYERS } from '@/domain/kachuful/rules';
import { readSetup, reseat } from '@/domain/kachuful/setup';
import { LONGEST_NAME } from '@/domain/names';
import { Play, Spade } from '@lucide/vue';
import { toRefs } from '@vueuse/core';
import { storeToRefs } from 'pinia';
import { computed, ref, useTemplateRef } from 'vue';
import UnfinishedGames from '../../history/UnfinishedGames.vue';
import { t } from '../../locales';
import ArchiveLinks from '../../parts/ArchiveLinks.vue';
import { usePreferencesStore } from '../../preferencesStore';
import DealFields from '../../setup/DealFields.vue';
import HouseRuleFields from '../../setup/HouseRuleFields.vue';
import { createStamp, useGame } from '../useGame';

const { send, back } = useGame();
const preferences = usePreferencesStore();
const { form } = storeToRefs(preferences);
const { names, houseRules } = toRefs(form);
const announcer = useAnnouncerStore();
const element = useTemplateRef('element');
const wasSubmitted = ref(false);

const nameErrors = computed(() =>
  nameFaults(names.value).map((fault) => fault && t(`nameFaults.${fault}`, { most: LONGEST_NAME })),
);

function start(): void {
  const setup = readSetup(form.value);
  if (setup) {
    preferences.remember(setup.names);
    return send({ type: 'start', setup, stamp: createStamp() });
  }
  wasSubmitted.value = true;
  announcer.announce(t('setup.notReady'));
  void focusFirstError(element.value);
}

useScreen(() => ({
  state: 'setup',
  look: 'wide',
  icon: Spade,
  title: common('pages.kachuful'),
  badges: [t('setup.badge')],
  summary: t('setup.intro'),
  back,
}));
</script>

<template>
  <form ref="element" class="stack" novalidate @submit.prevent="start">
    <UnfinishedGames />
    <div class="stack columns">
      <PanelSection :title="t('setup.players.title')">
        <p class="hint">{{ t('setup.players.hint') }}</p>
        <PlayerFields
          v-slot="{ seat }"
          v-model:names="names"
          is-movable
          :limits="PLAYERS"
          :errors="wasSubmitted ? nameErrors : []"
          :add-label="t('setup.players.add')"
          @reseat="form = reseat(form, $event)"
        >
          <NameSuggestions
            :recent="preferences.recentNames"
            :is-free="(name) => !nameFault(name, names)"
            @choose="seat"
          />
        </PlayerFields>
      </PanelSection>
      <div class="stack">
        <DealFields v-model="form" />
        <HouseRuleFields v-model="houseRules" />
        <UiButton type="submit" look="primary" :icon="Play">{{ t('setup.start') }}</UiButton>
        <ArchiveLinks />
      </div>
    </div>
  </form>
</template>

<style scoped>
.hint {
  margin-top: -12px;
}
</style>
