<script setup lang="ts">
import { t as common } from '@/common/i18n/locales';
import FieldError from '@/common/ui/parts/FieldError.vue';
import ToggleField from '@/common/ui/parts/ToggleField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiDialog from '@/common/ui/parts/UiDialog.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { sentences } from '@/common/ui/speech/sentences';
import type { Correction } from '@/domain/kachuful/moves';
import { nameOf } from '@/domain/kachuful/players';
import { hasUnsavedChanges, type Session } from '@/domain/kachuful/record';
import { breaksDealerRule, dealerOf, totalOf, type Count } from '@/domain/kachuful/round';
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { computed, ref } from 'vue';
import { trickBalance } from '../../format';
import { t } from '../../locales';
import ActionBar from '../entry/ActionBar.vue';
import HandCard from '../entry/HandCard.vue';
import HandOutcome from '../entry/HandOutcome.vue';
import NumberPicker from '../entry/NumberPicker.vue';
import { useGameStore } from '../gameStore';
import { reportCorrection } from '../reports';
import { roundHeader } from '../roundHeader';
import { useGame } from '../useGame';

const { game, record } = defineProps<Session>();

const COUNTS: Count[] = ['bid', 'taken'];
const NEIGHBOURS = [
  { step: -1, label: 'correcting.earlier', icon: ChevronLeft },
  { step: 1, label: 'correcting.later', icon: ChevronRight },
] as const;

const { snapshot, send, sendAndSay, sendAndReport, can, back } = useGame();
const store = useGameStore();
const isBreachAllowed = ref(false);
const keepCorrecting = (): void => send({ type: 'keepCorrecting' });

// The machine is in this state only while the record has a draft.
const draft = computed(() => record.draft as Correction);
const round = computed(() => draft.value.index + 1);
const total = computed(() => totalOf(draft.value.round, 'taken'));
const balance = computed(() => trickBalance(total.value, draft.value.round.cards));
const isChanged = computed(() => hasUnsavedChanges({ game, record }));
const breach = computed(
  () =>
    breaksDealerRule(game.setup.rules, draft.value.round) &&
    t('correcting.breaksRule', { cards: t('cards', { count: draft.value.round.cards }) }),
);
const canSave = computed(
  () => can({ type: 'correct', ...draft.value }) && (!breach.value || isBreachAllowed.value),
);

function amend(player: number, count: Count, tricks: number): void {
  const news = (): string => sentences(balance.value, breach.value);
  sendAndSay({ type: 'amend', player, count, tricks }, news);
}

function cancel(): void {
  const discard = (): void => send({ type: 'discardCorrection' });
  if (isChanged.value) store.undoably(t('correcting.discarded', { round: round.value }), discard);
  else discard();
}

function save(): void {
  if (!isChanged.value) return cancel();
  const { index } = draft.value;
  sendAndReport({ type: 'correct', ...draft.value }, (before, after) =>
    reportCorrection(index, before, after),
  );
}

useScreen(() => ({
  state: 'correcting',
  ...roundHeader(game, draft.value.index, t('correcting.intro')),
  title: t('correcting.title', { round: round.value }),
  back,
}));
</script>

<template>
  <div class="stack tight">
    <div class="panel stack tight">
      <p>{{ t('correcting.intro') }}</p>
      <div v-if="game.rounds.length > 1" class="row">
        <UiButton
          v-for="{ step, label, icon } in NEIGHBOURS"
          :key="step"
          data-repeats
          look="quiet"
          :icon
          :disabled="isChanged || !game.rounds[draft.index + step]"
          @click="send({ type: 'openCorrection', index: draft.index + step })"
        >
          {{ t(label) }}
        </UiButton>
      </div>
    </div>

    <div class="seats">
      <HandCard
        v-for="hand in draft.round.hands"
        :key="`${draft.index} ${hand.player}`"
        :name="nameOf(game.players, hand.player)"
        :is-dealer="hand.player === dealerOf(draft.round)"
      >
        <template #facts>
          <HandOutcome :scoring="game.setup.rules.scoring" :bid="hand.bid" :taken="hand.taken" />
        </template>
        <fieldset v-for="count in COUNTS" :key="count">
          <legend class="caps">{{ t(`entry.${count}`) }}</legend>
          <NumberPicker
            :most="draft.round.cards"
            :value="hand[count]"
            @pick="amend(hand.player, count, $event)"
          />
        </fieldset>
      </HandCard>
    </div>

    <UiButton look="quiet" @click="cancel">{{ common('ui.cancel') }}</UiButton>
    <ActionBar
      :facts="[balance]"
      :is-wrong="total !== draft.round.cards"
      :label="t('correcting.save')"
      :is-disabled="!canSave"
      @press="save"
    >
      <template v-if="breach">
        <FieldError>{{ breach }}</FieldError>
        <ToggleField v-model="isBreachAllowed" :label="t('correcting.allow')" />
      </template>
    </ActionBar>

    <UiDialog
      v-if="snapshot.matches({ game: 'leavingCorrection' })"
      role="alertdialog"
      :title="t('correcting.leaving.title')"
      :description="t('correcting.leaving.description', { round })"
      @close="keepCorrecting"
    >
      <div class="stack tight">
        <UiButton @click="keepCorrecting">{{ t('correcting.leaving.keep') }}</UiButton>
        <UiButton v-if="canSave" look="solid" @click="save">
          {{ t('correcting.leaving.save') }}
        </UiButton>
        <UiButton look="quiet" @click="cancel">{{ t('correcting.leaving.discard') }}</UiButton>
      </div>
    </UiDialog>
  </div>
</template>

<style scoped>
.row {
  gap: 4px;
}

.row > button {
  gap: 2px;
  padding-inline: 4px;
}
</style>
