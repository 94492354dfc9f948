<script setup lang="ts">
import { createId } from '@/common/storage/createId';
import FieldError from '@/common/ui/parts/FieldError.vue';
import SelectField from '@/common/ui/parts/SelectField.vue';
import TextField from '@/common/ui/parts/TextField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiDialog from '@/common/ui/parts/UiDialog.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { sentences } from '@/common/ui/speech/sentences';
import { LONGEST_PUPIL_NAME } from '@/domain/classes/classList/readBlock';
import { CARDS, freeCard, joined, left, placed, placeFor, withCard } from '@/domain/classes/roll';
import { MOST_PUPILS, rollOf, type Pupil, type Section } from '@/domain/classes/section';
import { nameKey, tidyName } from '@/domain/names';
import { UserMinus } from '@lucide/vue';
import { computed, ref, shallowRef, watch } from 'vue';
import { useSectionStore } from '../sectionStore';
import { t } from './locales';

const { section, pupil } = defineProps<{
  section: Section;
  /** None for a pupil who is being added. */
  pupil?: Pupil;
}>();
const emit = defineEmits<{ change: [news: string, ...changed: Section[]]; close: [] }>();

type Place = 'byName' | 'first' | Pupil;

const sections = useSectionStore();
const announcer = useAnnouncerStore();
const id = pupil?.id ?? createId();
const others = rollOf(section).filter((other) => other.id !== id);
const places: Place[] = ['byName', 'first', ...others];
const firstPlace = pupil ? (others[rollOf(section).indexOf(pupil) - 1] ?? 'first') : 'byName';

const name = ref(pupil?.name ?? '');
const group = ref(pupil?.group);
const card = ref(pupil?.card ?? freeCard(section) ?? 1);
const place = shallowRef<Place>(firstPlace);
const sectionId = ref(section.id);
const nameError = ref<string>();
const target = computed(() => sections.find(sectionId.value) ?? section);
const fullError = computed(() => {
  const isFull = (!pupil || sectionId.value !== section.id) && !freeCard(target.value);
  return isFull ? t('roll.full', { section: target.value.name, most: MOST_PUPILS }) : undefined;
});

// A pupil belongs with their new group.
watch(group, () => place.value === firstPlace && (place.value = 'byName'));

const holderOf = (number: number): Pupil | undefined => others.find((it) => it.card === number);

function cardLabel(number: number): string {
  const holder = holderOf(number);
  return holder ? t('pupil.swap', { card: number, name: holder.name }) : String(number);
}

function placeLabel(option: Place): string {
  return typeof option === 'string'
    ? t(`pupil.${option}`)
    : t('pupil.after', { name: option.name });
}

function move(entry: Pupil): void {
  const values = {
    name: entry.name,
    section: target.value.name,
    card: freeCard(target.value, entry.card),
  };
  const arrived = joined(target.value, entry);
  if (arrived) emit('change', t('roll.joined', values), arrived, left(section, id));
}

function keep(entry: Pupil): void {
  const rest = { ...section, pupils: others };
  const after =
    place.value === 'byName' ? placeFor(rest, entry) : others.find((it) => it === place.value);
  const next = withCard(placed(section, entry, after?.id), id, card.value);
  const holder = holderOf(card.value);
  const values = { name: entry.name, section: section.name, card: card.value };
  const news = sentences(
    t(pupil ? 'roll.saved' : 'roll.joined', values),
    holder && t('roll.swapped', { name: holder.name, card: entry.card }),
  );
  emit('change', news, next);
}

function save(): void {
  nameError.value = nameKey(name.value) ? undefined : t('pupil.noName');
  const problem = nameError.value ?? fullError.value;
  if (problem) return announcer.announce(problem);

  const own = pupil?.card ?? freeCard(section, card.value) ?? card.value;
  const entry = { id, name: tidyName(name.value), group: group.value, card: own };
  if (sectionId.value === section.id) keep(entry);
  else move(entry);
}

function leave({ name: own, card: freed }: Pupil): void {
  emit('change', t('roll.left', { name: own, card: freed }), left(section, id));
}
</script>

<template>
  <UiDialog
    :title="pupil?.name ?? t('roll.add')"
    :description="t(pupil ? 'pupil.hint' : 'pupil.addHint')"
    @close="emit('close')"
  >
    <form class="stack" @submit.prevent="save">
      <TextField
        v-model="name"
        :label="t('roll.name')"
        :maxlength="LONGEST_PUPIL_NAME"
        :error="nameError"
        autocapitalize="words"
      />
      <div class="stack tight choices">
        <SelectField
          v-model="group"
          :label="t('pupil.group')"
          :options="[undefined, 'male', 'female'] as const"
          :label-of="(option) => t(`groups.${option ?? 'none'}`)"
        />
        <SelectField
          v-if="pupil && sections.all.length > 1"
          v-model="sectionId"
          :label="t('pupil.section')"
          :options="sections.all.map((each) => each.id)"
          :label-of="(option) => sections.find(option)?.name ?? ''"
        />
        <template v-if="sectionId === section.id">
          <SelectField
            v-model="card"
            :label="t('roll.card')"
            :options="CARDS"
            :label-of="cardLabel"
          />
          <SelectField
            v-model="place"
            :label="t('pupil.place')"
            :options="places"
            :label-of="placeLabel"
          />
        </template>
      </div>
      <FieldError v-if="fullError">{{ fullError }}</FieldError>
      <div class="row">
        <UiButton @click="emit('close')">{{ t('cancel') }}</UiButton>
        <UiButton look="solid" type="submit">{{ t('pupil.save') }}</UiButton>
      </div>
      <UiButton v-if="pupil" look="quiet" :icon="UserMinus" @click="leave(pupil)">
        {{ t('pupil.leave') }}
      </UiButton>
    </form>
  </UiDialog>
</template>

<style scoped>
.choices :deep(label) {
  min-width: 3.75em;
}
</style>
