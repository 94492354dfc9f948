<script setup lang="ts">
import { titleOf, topicName } from '@/common/cards/describeCard';
import FreshDeckButton from '@/common/cards/picker/FreshDeckButton.vue';
import { useAllDecks } from '@/common/cards/library/allDecks';
import MathText from '@/common/cards/math/MathText.vue';
import CardPicker from '@/common/cards/picker/CardPicker.vue';
import { chosenCards } from '@/common/cards/picker/selection';
import { createId } from '@/common/storage/createId';
import ChoiceGroup from '@/common/ui/parts/ChoiceGroup.vue';
import FieldError from '@/common/ui/parts/FieldError.vue';
import FoldedPanel from '@/common/ui/parts/FoldedPanel.vue';
import PagedList from '@/common/ui/parts/PagedList.vue';
import SelectField from '@/common/ui/parts/SelectField.vue';
import ThumbBar from '@/common/ui/parts/ThumbBar.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { MixedText } from '@/common/ui/speech/MixedText';
import { isUntouched } from '@/domain/classes/asking';
import type { Lesson } from '@/domain/classes/lesson';
import { isMarkedByHand, type Plan } from '@/domain/classes/plan';
import type { Section } from '@/domain/classes/section';
import { Play, Presentation } from '@lucide/vue';
import { computed } from 'vue';
import { useLessonStore } from '../../lessonStore';
import LessonCode from '../../stage/LessonCode.vue';
import ProjectorButton from '../../stage/ProjectorButton.vue';
import AbsenceGrid from '../AbsenceGrid.vue';
import type { Holder } from '../holders';
import { t } from '../locales';
import UnfinishedLessons from '../UnfinishedLessons.vue';
import { useLesson } from '../useLesson';
import { useSetupStore } from './setupStore';
import TeamFields from './TeamFields.vue';

const { section, pupils } = defineProps<{ section: Section; pupils: Holder[] }>();

const { send, leave, projector } = useLesson();
const announcer = useAnnouncerStore();
const lessons = useLessonStore();
const form = useSetupStore();
const room = form.roomOf(section.id);
const allDecks = useAllDecks();

const decks = computed(() => allDecks.value?.filter(({ cards }) => cards.length > 0));
const deck = computed(() => decks.value?.find(({ id }) => id === form.deckId) ?? decks.value?.[0]);
const cards = computed(() => deck.value?.cards ?? []);
const ticked = computed(() => chosenCards(cards.value, form.selection));
const byHand = computed(() => ticked.value.filter(isMarkedByHand));
const asked = computed(() =>
  ticked.value.filter((card) => form.byHand === 'mark' || !isMarkedByHand(card)),
);
const plan = computed((): Plan => ({
  deckId: deck.value?.id ?? '',
  cardIds:
    asked.value.length < cards.value.length ? asked.value.map(({ qrId }) => qrId) : undefined,
  seed: form.seed,
  isShuffled: form.order === 'shuffled',
}));
const present = computed(() => pupils.filter(({ id }) => !room.absentIds.includes(id)));

const obstacle = computed(() => {
  if (pupils.length === 0) return t('setup.noPupils');
  if (present.value.length === 0) return t('setup.allAbsent');
  if (!deck.value) return t('setup.noDeck');
  return asked.value.length === 0 ? t('setup.noCards') : undefined;
});

function setAbsent(id: string, isAbsent: boolean): void {
  room.absentIds = isAbsent ? [...room.absentIds, id] : room.absentIds.filter((it) => it !== id);
}

function start(): void {
  if (obstacle.value) return announcer.announce(obstacle.value);
  const { absentIds, hasTeams, hasTeamCards, teamOf } = room;
  const time = Date.now();
  const lesson: Lesson = {
    id: createId(),
    sectionId: section.id,
    deckId: plan.value.deckId,
    title: [deck.value?.name, topicName(form.selection.topic)].filter(Boolean).join(': '),
    kind: 'cards',
    time,
    changedAt: time,
    pupilIds: pupils.map(({ id }) => id),
    ...(hasTeams && { teams: pupils.map(({ id }) => teamOf[id] ?? 0), hasTeamCards }),
    questions: [],
    progress: {
      plan: plan.value,
      at: 1,
      phase: 'open',
      drafts: [],
      absentIds: [...absentIds],
      hasLaptop: form.hasLaptop,
      overruled: {},
    },
  };
  // The page may stay open for days, and one day's absences are not the next's.
  room.absentIds = [];
  for (const begun of lessons.everyOf(section.id)?.filter(isUntouched) ?? [])
    void lessons.remove(begun);
  send({ type: 'open', lesson });
}

useScreen(() => ({
  state: 'lessonSetup',
  title: t('setup.title'),
  icon: Presentation,
  badges: [section.name],
  back: leave,
}));
</script>

<template>
  <div v-if="decks" class="stack">
    <UnfinishedLessons :section />
    <div class="panel stack">
      <SelectField
        v-if="deck"
        :model-value="deck.id"
        :label="t('setup.deck')"
        :options="decks.map(({ id }) => id)"
        :label-of="(id) => decks?.find((each) => each.id === id)?.name ?? id"
        @update:model-value="form.deckId = $event"
      />
      <FreshDeckButton look="flush" />
      <ChoiceGroup
        v-model="form.order"
        :legend="t('setup.order')"
        :options="['inOrder', 'shuffled'] as const"
        :label-of="(order) => t(`setup.${order}`)"
      />
      <ProjectorButton :projector />
    </div>

    <section v-if="byHand.length > 0" class="panel stack">
      <h2>{{ t('setup.byHand', { count: byHand.length }) }}</h2>
      <p class="hint">{{ t('setup.byHandWhy') }}</p>
      <PagedList v-slot="{ item: card }" :items="byHand" :page-size="3">
        <p class="small">
          <strong><MixedText :text="`${titleOf(card, cards)}: `" /></strong>
          <MathText :text="card.problemText" />
        </p>
      </PagedList>
      <ChoiceGroup
        v-model="form.byHand"
        :legend="t('setup.byHandChoice')"
        :options="['mark', 'leaveOut'] as const"
        :label-of="(way) => t(`setup.${way}`)"
      />
    </section>

    <CardPicker
      v-if="deck"
      :key="deck.id"
      v-model="form.selection"
      :cards
      :chosen-count="ticked.length"
    />
    <FoldedPanel
      v-if="pupils.length > 0"
      :title="t('attendance.title')"
      :note="t('attendance.note', { count: pupils.length - present.length })"
    >
      <p class="hint">{{ t('attendance.hint') }}</p>
      <AbsenceGrid :pupils :absent-ids="room.absentIds" @change="setAbsent" />
    </FoldedPanel>
    <TeamFields v-if="pupils.length > 1" :section-id="section.id" :pupils />
    <LessonCode v-if="deck && asked.length > 0" :deck :plan @toggle="form.hasLaptop = true" />
    <ThumbBar>
      <FieldError v-if="obstacle" id="lesson-facts">{{ obstacle }}</FieldError>
      <p v-else id="lesson-facts" class="hint">
        {{
          t('setup.summary', {
            questions: t('questions', { count: asked.length }),
            pupils: t('setup.pupils', { count: present.length }),
          })
        }}
      </p>
      <UiButton v-if="pupils.length === 0" @click="$router.push(`/classes/${section.id}/pupils`)">
        {{ t('setup.addPupils') }}
      </UiButton>
      <UiButton
        look="primary"
        :icon="Play"
        :aria-disabled="obstacle !== undefined"
        aria-describedby="lesson-facts"
        @click="start"
      >
        {{ t('setup.start') }}
      </UiButton>
    </ThumbBar>
  </div>
</template>
