<script setup lang="ts">
import ChoiceGroup from '@/common/ui/parts/ChoiceGroup.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { UserX } from '@lucide/vue';
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import type { Holder } from './holders';
import { t } from './locales';
import PupilGrid, { type Tile } from './PupilGrid.vue';

const { pupils, absentIds, count, teamOf } = defineProps<{
  pupils: Holder[];
  absentIds: string[];
  count: number;
  teamOf: (pupilId: string) => number | undefined;
}>();
const emit = defineEmits<{ move: [pupilId: string, team: number] }>();

const announcer = useAnnouncerStore();
const board = useTemplateRef('board');
const into = ref(0);
const teams = computed(() => [...Array(count).keys()]);

const isHere = ({ id }: Holder): boolean => !absentIds.includes(id);
const membersOf = (team: number): Holder[] => pupils.filter(({ id }) => teamOf(id) === team);

function tileOf(pupil: Holder): Tile {
  const attrs = { 'data-member': pupil.card };
  if (isHere(pupil)) return { look: 'open', attrs };
  return { look: 'absent', sign: UserX, status: t('roll.absent'), attrs };
}

async function move({ id, card, shortName: name }: Holder): Promise<void> {
  emit('move', id, into.value);
  announcer.announce(t('teams.moved', { name, number: into.value + 1 }));
  await nextTick();
  board.value
    ?.querySelector<HTMLElement>(`[data-member="${card}"]`)
    ?.focus({ preventScroll: true });
}
</script>

<template>
  <div ref="board" class="stack">
    <ChoiceGroup
      v-model="into"
      :legend="t('teams.into')"
      :hint="t('teams.move')"
      :options="teams"
      :label-of="(team) => t('team', { number: team + 1 })"
    />
    <div v-for="team in teams" :key="team" class="stack tight">
      <p class="caps">
        {{ t('teams.members', { number: team + 1, count: membersOf(team).filter(isHere).length }) }}
      </p>
      <PupilGrid :pupils="membersOf(team)" :tile-of @pick="move" />
    </div>
  </div>
</template>
