<script setup lang="ts">
import { useDeckStore } from '@/common/cards/deckStore';
import { t as common } from '@/common/i18n/locales';
import { useGoBack } from '@/common/navigation/useGoBack';
import PlayerFields from '@/common/players/PlayerFields.vue';
import ChoiceGroup from '@/common/ui/parts/ChoiceGroup.vue';
import SelectField from '@/common/ui/parts/SelectField.vue';
import ToggleField from '@/common/ui/parts/ToggleField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { findDuplicates, tidyName } from '@/domain/names';
import { offeredLevel, ROUNDS, type Level } from '@/domain/table/draw';
import {
  SEATS,
  SECONDS_BY_DIFFICULTY,
  TIME_FACTORS,
  type Seat,
  type TableGame,
} from '@/domain/table/game';
import { Play, Users } from '@lucide/vue';
import type { TableEvent } from '@machines/table/machine';
import { computed, ref, useTemplateRef } from 'vue';
import { namesIn } from './describeGame';
import { t } from './locales';
import SeatLevel from './SeatLevel.vue';

const { lastGame } = defineProps<{ lastGame?: TableGame }>();
const emit = defineEmits<{ send: [event: TableEvent] }>();

const { 1: easy, 3: average, 5: difficult } = SECONDS_BY_DIFFICULTY;

const WAYS = ['board', 'noBoard'] as const;
const ROUND_COUNTS = Array.from({ length: ROUNDS.most }, (_, index) => index + 1);

const deck = useDeckStore();
const announcer = useAnnouncerStore();
const fields = useTemplateRef('fields');
const leave = useGoBack();

const names = ref(lastGame?.seats.map(({ name }) => name) ?? ['', '']);
const timeFactors = ref(lastGame?.seats.map(({ timeFactor }) => timeFactor) ?? []);
const isTimed = ref(lastGame?.isTimed ?? false);
const way = ref<(typeof WAYS)[number]>(lastGame?.rounds ? 'noBoard' : 'board');
const rounds = ref(lastGame?.rounds ?? ROUNDS.usual);
const levels = ref<Level[]>([...(lastGame?.seats ?? [])]);
const wasSubmitted = ref(false);

const cards = computed(() => deck.active?.cards ?? []);
const isDrawn = computed(() => way.value === 'noBoard' && cards.value.length > 0);
const intro = computed(() => t(isDrawn.value ? 'setup.noBoardIntro' : 'setup.intro'));

// A name may be left empty, so that a table of switch users can start without typing.
const seats = computed((): Seat[] =>
  names.value.map((name, seat) => ({
    name: tidyName(name) || t('setup.player', { number: seat + 1 }),
    timeFactor: timeFactors.value[seat] ?? 1,
    ...(isDrawn.value && offeredLevel(cards.value, levels.value[seat] ?? {})),
  })),
);
const duplicates = computed(() => findDuplicates(seats.value.map(({ name }) => name)));
const errors = computed(() =>
  names.value.map((_, seat) =>
    duplicates.value.includes(seat) ? t('setup.duplicate') : undefined,
  ),
);

function reseat(order: number[]): void {
  names.value = order.map((seat) => names.value[seat] ?? '');
  timeFactors.value = order.map((seat) => timeFactors.value[seat] ?? 1);
  levels.value = order.map((seat) => levels.value[seat] ?? {});
}

function nameFactor(factor: Seat['timeFactor']): string {
  if (factor === 0) return t('setup.noLimit');
  return factor === 1 ? t('setup.usual') : t('setup.factor', { factor });
}

function start(): void {
  wasSubmitted.value = true;
  const [duplicate] = duplicates.value;
  if (duplicate === undefined) {
    const game = {
      seats: seats.value,
      isTimed: isTimed.value,
      rounds: isDrawn.value ? rounds.value : undefined,
    };
    return emit('send', { type: 'start', game });
  }
  void fields.value?.focus(duplicate);
  announcer.announce(t('setup.duplicate'));
}

useScreen(() => ({
  state: 'tableSetup',
  look: 'wide',
  icon: Users,
  title: common('pages.table'),
  summary: intro.value,
  back: lastGame ? () => emit('send', { type: 'cancel' }) : leave,
}));
</script>

<template>
  <form class="stack columns" novalidate @submit.prevent="start">
    <div class="panel stack">
      <ChoiceGroup
        v-if="cards.length > 0"
        v-model="way"
        :legend="t('setup.way')"
        :options="WAYS"
        :label-of="(option) => t(`setup.ways.${option}`)"
      />
      <p>{{ intro }}</p>
      <fieldset class="stack">
        <legend class="caps">{{ t('setup.players') }}</legend>
        <PlayerFields
          ref="fields"
          v-model:names="names"
          :limits="SEATS"
          :errors="wasSubmitted ? errors : []"
          :add-label="t('setup.add')"
          :remove-label="(seat) => t('setup.remove', { number: seat + 1 })"
          @reseat="reseat"
        />
      </fieldset>
    </div>

    <div class="stack">
      <div v-if="isDrawn" class="panel stack">
        <SeatLevel
          v-for="(seat, index) in seats"
          :key="index"
          :seat
          :cards
          @choose="levels[index] = $event"
        />
        <SelectField
          v-model="rounds"
          :label="t('setup.rounds')"
          :hint="t('setup.roundsHint')"
          :options="ROUND_COUNTS"
          :label-of="String"
        />
      </div>

      <div class="panel stack">
        <ToggleField
          v-model="isTimed"
          :label="t('setup.timer')"
          :hint="t('setup.timerHint', { easy, average, difficult })"
        />
        <template v-if="isTimed">
          <ChoiceGroup
            v-for="({ name, timeFactor }, seat) in seats"
            :key="seat"
            :model-value="timeFactor"
            :legend="t('setup.timeFor', { name })"
            :options="TIME_FACTORS"
            :label-of="nameFactor"
            @update:model-value="timeFactors[seat] = $event"
          />
        </template>
      </div>

      <p v-if="lastGame?.turns.length" class="panel">{{ t('setup.keeps', namesIn(lastGame)) }}</p>
      <UiButton type="submit" look="primary" :icon="Play">{{ t('setup.start') }}</UiButton>
    </div>
  </form>
</template>

<style scoped>
form {
  align-items: start;
}

legend {
  margin-bottom: var(--gap-s);
}
</style>
