<script setup lang="ts">
import ChoiceGroup from '@/common/ui/parts/ChoiceGroup.vue';
import FoldedPanel from '@/common/ui/parts/FoldedPanel.vue';
import ToggleField from '@/common/ui/parts/ToggleField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { dealTeams, TEAM_COUNTS } from '@/domain/classes/teams';
import { Shuffle } from '@lucide/vue';
import { computed, watch, watchEffect } from 'vue';
import type { Holder } from '../holders';
import { t } from '../locales';
import TeamBoard from '../TeamBoard.vue';
import { useSetupStore } from './setupStore';

const { sectionId, pupils } = defineProps<{ sectionId: string; pupils: Holder[] }>();

const announcer = useAnnouncerStore();
const room = useSetupStore().roomOf(sectionId);
const counts = computed(() => TEAM_COUNTS.filter((count) => count <= pupils.length));

function deal(): void {
  room.teamOf = dealTeams(pupils, room.absentIds, room.teamCount, Math.random);
}

function dealAgain(): void {
  deal();
  announcer.announce(t('teams.dealt'));
}

watch(() => room.teamCount, deal);
watchEffect(() => {
  room.teamCount = Math.min(room.teamCount, pupils.length);
  if (room.hasTeams && pupils.some(({ id }) => !(id in room.teamOf))) deal();
});
</script>

<template>
  <FoldedPanel
    :title="t('teams.title')"
    :note="room.hasTeams ? t('teams.note', { count: room.teamCount }) : t('teams.off')"
  >
    <ToggleField v-model="room.hasTeams" :label="t('teams.use')" :hint="t('teams.fair')" />
    <template v-if="room.hasTeams">
      <ChoiceGroup
        v-model="room.teamCount"
        :legend="t('teams.count')"
        :options="counts"
        :label-of="String"
      />
      <ToggleField
        v-model="room.hasTeamCards"
        :label="t('teams.oneCard')"
        :hint="t('teams.oneCardHint')"
      />
      <UiButton :icon="Shuffle" @click="dealAgain">{{ t('teams.deal') }}</UiButton>
      <TeamBoard
        :key="room.teamCount"
        :pupils
        :absent-ids="room.absentIds"
        :count="room.teamCount"
        :team-of="(id) => room.teamOf[id]"
        @move="(id, team) => (room.teamOf[id] = team)"
      />
    </template>
  </FoldedPanel>
</template>
