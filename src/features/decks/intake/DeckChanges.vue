<script setup lang="ts">
import PagedList from '@/common/ui/parts/PagedList.vue';
import ToggleField from '@/common/ui/parts/ToggleField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { MixedText } from '@/common/ui/speech/MixedText';
import {
  kindOf,
  type CardChange,
  type Comparison,
  type Taking,
} from '@/domain/decks/versions/compareDecks';
import { computed, useId } from 'vue';
import { nameOf } from '../cardName';
import { counted, t } from '../locales';
import CardVersion from './CardVersion.vue';

const { comparison } = defineProps<{
  comparison: Comparison;
  /** Otherwise the differences are only shown. */
  isUpdating: boolean;
}>();
const taking = defineModel<Taking>({ required: true });

const PAGE_SIZE = 4;

const id = useId();
const theirPictures = computed(() => ({
  ...comparison.deck.pictures,
  ...comparison.file.pictures,
}));
// What could be lost comes first.
const changes = computed(() => [
  ...comparison.changes.filter(({ mine }) => mine),
  ...comparison.changes.filter(({ mine }) => !mine),
]);
const isAllTaken = computed(() => taking.value.cardIds.length === changes.value.length);

function hintFor({ ground }: CardChange): string | undefined {
  return ground === 'fresh' || ground === 'undated' ? undefined : t(`changes.grounds.${ground}`);
}

function named({ mine, theirs }: CardChange): { card?: string } {
  const card = mine ?? theirs;
  return { card: card && nameOf(card) };
}

function take({ qrId }: CardChange, isTaken: boolean): void {
  const others = taking.value.cardIds.filter((it) => it !== qrId);
  taking.value = { ...taking.value, cardIds: isTaken ? [...others, qrId] : others };
}

function toggleAll(): void {
  const cardIds = isAllTaken.value ? [] : changes.value.map(({ qrId }) => qrId);
  taking.value = { ...taking.value, cardIds };
}
</script>

<template>
  <section class="stack tight" :aria-labelledby="id">
    <h2 :id class="caps">{{ t('changes.title', counted(changes.length)) }}</h2>
    <UiButton v-if="isUpdating && changes.length > 1" look="flush" @click="toggleAll">
      {{ isAllTaken ? t('changes.tickNone') : t('changes.tickAll') }}
    </UiButton>
    <PagedList
      v-if="changes.length > 0"
      v-slot="{ item: change }"
      :items="changes"
      :page-size="PAGE_SIZE"
    >
      <div class="stack tight">
        <ToggleField
          v-if="isUpdating"
          :model-value="taking.cardIds.includes(change.qrId)"
          :label="t(`changes.action.${kindOf(change)}`, named(change))"
          :hint="hintFor(change)"
          @update:model-value="take(change, $event)"
        />
        <div v-else>
          <h3 class="small">
            <MixedText :text="t(`changes.difference.${kindOf(change)}`, named(change))" />
          </h3>
          <p class="hint">{{ hintFor(change) }}</p>
        </div>
        <div class="versions">
          <CardVersion
            v-if="change.mine"
            :label="t('changes.mine')"
            :card="change.mine"
            :other="change.theirs"
            :pictures="comparison.deck.pictures"
          />
          <CardVersion
            v-if="change.theirs"
            :label="t('changes.theirs')"
            :card="change.theirs"
            :other="change.mine"
            :pictures="theirPictures"
          />
        </div>
      </div>
    </PagedList>
    <template v-if="comparison.isReordered">
      <ToggleField
        v-if="isUpdating"
        :model-value="taking.order"
        :label="t('changes.takeOrder')"
        @update:model-value="taking = { ...taking, order: $event }"
      />
      <p v-else class="hint">{{ t('changes.reordered') }}</p>
    </template>
  </section>
</template>

<style scoped>
.versions {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr));
  gap: var(--gap-s);
}
</style>
