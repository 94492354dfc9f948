<script setup lang="ts">
import FieldError from '@/common/ui/parts/FieldError.vue';
import FoldedPanel from '@/common/ui/parts/FoldedPanel.vue';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import type { Offer } from '@/domain/classes/phoneResults';
import type { Pupil } from '@/domain/classes/section';
import { groupBy } from '@/domain/groupBy';
import type { PupilResults } from '@/domain/reports/pupilResults';
import { computed, ref, shallowReactive } from 'vue';
import { t } from './locales';
import OfferRows from './OfferRows.vue';

const { offers } = defineProps<{ offers: Offer[]; roll: Pupil[] }>();
const emit = defineEmits<{ putIn: [added: [pupilId: string, sets: PupilResults[]][]] }>();

const announcer = useAnnouncerStore();
/** By an offer's key, the ID of the pupil whom the teacher chose, or '' for none. */
const chosen = shallowReactive(new Map<string, string>());
const wasTried = ref(false);

const ownerOf = ({ key, sure }: Offer): string => chosen.get(key) ?? sure?.id ?? '';
const byKind = computed(() => groupBy(offers, kindOf));
const byPupil = computed(() => groupBy(offers.filter(ownerOf), ownerOf));

function kindOf({ sure, likely }: Offer): 'sure' | 'doubtful' | 'unknown' {
  if (sure) return 'sure';
  return likely.length > 0 ? 'doubtful' : 'unknown';
}

function choose({ key }: Offer, pupilId: string): void {
  chosen.set(key, pupilId);
  wasTried.value = false;
}

function putIn(): void {
  wasTried.value = byPupil.value.size === 0;
  if (wasTried.value) return announcer.announce(t('section.noneChosen'));
  emit(
    'putIn',
    [...byPupil.value].map(([id, own]) => [id, own.flatMap(({ sets }) => sets)]),
  );
  chosen.clear();
}
</script>

<template>
  <PanelSection :title="t('section.offers')">
    <template v-if="byKind.has('doubtful')">
      <p class="hint">{{ t('section.doubtful') }}</p>
      <OfferRows :offers="byKind.get('doubtful') ?? []" :roll :owner-of @choose="choose" />
    </template>
    <template v-for="kind in ['sure', 'unknown'] as const" :key="kind">
      <FoldedPanel
        v-if="byKind.has(kind)"
        :title="t(`section.${kind}`)"
        :note="String(byKind.get(kind)?.length)"
      >
        <OfferRows :offers="byKind.get(kind) ?? []" :roll :owner-of @choose="choose" />
      </FoldedPanel>
    </template>
    <FieldError v-if="wasTried">{{ t('section.noneChosen') }}</FieldError>
    <UiButton :look="byPupil.size > 0 ? 'primary' : 'plain'" @click="putIn">{{
      t('section.put')
    }}</UiButton>
  </PanelSection>
</template>

<style scoped>
details {
  box-shadow: none;
}
</style>
