<script setup lang="ts">
import { useCardInboxStore } from '@/common/cards/cardInboxStore';
import { useDeckStore } from '@/common/cards/deckStore';
import { listAllDecks } from '@/common/cards/library/allDecks';
import { useLockStore } from '@/common/host/lockStore';
import { t as common } from '@/common/i18n/locales';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { sentences } from '@/common/ui/speech/sentences';
import { claimsToBeCard } from '@/domain/cards/codes';
import { nearIds } from '@/domain/cards/nearIds';
import { ANY_RESULTS_CODE } from '@/domain/reports/resultsCode';
import { ArrowLeftRight, Layers, RotateCw, SearchX } from '@lucide/vue';
import { findRequestedCard } from '@machines/play/context';
import { useAsyncState } from '@vueuse/core';
import { computed, nextTick, watch } from 'vue';
import { useRouter } from 'vue-router';
import { t } from './locales';
import { usePlay } from '../usePlay';

/** A QR code can hold pages of text; this much is enough to tell what it was. */
const MOST_CHARACTERS_SHOWN = 300;

const router = useRouter();
const inPlay = useDeckStore();
const inbox = useCardInboxStore();
const lock = useLockStore();
const announcer = useAnnouncerStore();
const { snapshot, send } = usePlay();
const context = computed(() => snapshot.value.context);
const via = computed(() => context.value.via ?? 'link');

// A kiosk keeps to the deck that its host chose.
const { state: allOtherDecks } = useAsyncState(
  async () => (lock.isLocked ? [] : listAllDecks(context.value.deck.id)),
  undefined,
);
/** The device's other decks that have the card. Undefined while they load. */
const otherDecks = computed(() =>
  allOtherDecks.value?.filter(({ cards }) => findRequestedCard(cards, context.value)),
);
const isElsewhere = computed(() => Boolean(otherDecks.value?.length));
const suggestions = computed(() => nearIds(context.value.deck.cards, context.value.text));

const shownText = computed(() => {
  const { text } = context.value;
  return text.length > MOST_CHARACTERS_SHOWN ? `${text.slice(0, MOST_CHARACTERS_SHOWN)}…` : text;
});

const cause = computed(() => {
  const { text, via } = context.value;
  if (ANY_RESULTS_CODE.test(text)) return t('unrecognized.resultsCode');
  const isId = via === 'typing' || via === 'link' || claimsToBeCard(text);
  return isId ? t('unrecognized.notInDeck') : t('unrecognized.foreign');
});

/** A slip of the fingers is likelier than a missing deck, where there is an ID to suggest. */
const lacksDeck = computed(() => {
  const isSlip = context.value.via === 'typing' && suggestions.value.length > 0;
  const isNowhere = otherDecks.value?.length === 0 && cause.value === t('unrecognized.notInDeck');
  return isNowhere && !isSlip && !lock.isLocked;
});
const whereabouts = computed(() => {
  if (isElsewhere.value) return t('unrecognized.inOtherDeck');
  return lacksDeck.value ? t('unrecognized.notOnDevice') : undefined;
});

watch(whereabouts, (text) => text && announcer.announce(text), { flush: 'post' });

async function switchTo(deckId: string): Promise<void> {
  const request = { text: context.value.text, via: via.value };
  await inPlay.choose(deckId);
  // By then the game has started again with the new deck.
  await nextTick();
  inbox.post(request);
}

useScreen(() => ({
  state: 'unrecognized',
  key: context.value.text,
  icon: SearchX,
  title: t('unrecognized.title'),
  summary: sentences(
    // A typist hears the cause from the box, which has the focus.
    context.value.via !== 'typing' && cause.value,
    suggestions.value.length > 0 &&
      t('unrecognized.orList', { ids: suggestions.value.join(t('unrecognized.or')) }),
  ),
  back: () => send({ type: 'home' }),
}));
</script>

<template>
  <div class="panel stack">
    <div class="stack tight">
      <h2 class="caps">
        {{ context.via === 'typing' ? t('unrecognized.typed') : t('unrecognized.read') }}
      </h2>
      <p class="read" translate="no">
        <bdi>{{ shownText }}</bdi>
      </p>
      <p v-if="!isElsewhere">{{ cause }}</p>
      <p v-if="whereabouts" :class="{ hint: !isElsewhere }">{{ whereabouts }}</p>
    </div>
    <UiButton
      v-for="{ id, name } in otherDecks"
      :key="id"
      look="primary"
      :icon="ArrowLeftRight"
      @click="switchTo(id)"
    >
      {{ t('unrecognized.switchTo', { deck: name }) }}
    </UiButton>
    <div v-if="suggestions.length > 0" class="stack tight" role="group" aria-labelledby="near-ids">
      <h2 id="near-ids" class="caps">{{ t('unrecognized.suggestions') }}</h2>
      <div class="row">
        <UiButton
          v-for="id in suggestions"
          :key="id"
          @click="send({ type: 'open', text: id, via })"
          >{{ id }}</UiButton
        >
      </div>
    </div>
    <UiButton
      :look="isElsewhere ? 'plain' : 'primary'"
      :icon="RotateCw"
      @click="send({ type: 'retry' })"
    >
      {{ common('ui.retry') }}
    </UiButton>
    <UiButton v-if="lacksDeck" :icon="Layers" @click="router.push('/receive')">{{
      t('unrecognized.getDeck')
    }}</UiButton>
  </div>
</template>

<style scoped>
.read {
  padding: 10px 14px;
  overflow: hidden;
  border: 1px dashed var(--border);
  border-radius: var(--radius-s);
  background: var(--page);
  font-weight: 600;
}
</style>
