<script setup lang="ts">
import { t as common } from '@/common/i18n/locales';
import { loadAnswers } from '@/common/results/loadAnswers';
import { useResultsStore } from '@/common/results/resultsStore';
import ScoreTotals from '@/common/results/ScoreTotals.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import AppMark from '@/common/ui/screen/AppMark.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { sentences } from '@/common/ui/speech/sentences';
import { dealRound, ROUND_LENGTH } from '@/domain/cards/deal';
import { ScanQrCode } from '@lucide/vue';
import { computed } from 'vue';
import { t as play } from '../locales';
import MoreToDo from '../parts/MoreToDo.vue';
import OtherWaysIn from '../parts/OtherWaysIn.vue';
import { useAnswererStore } from '../turns/answererStore';
import TurnBar from '../turns/TurnBar.vue';
import { usePlay } from '../usePlay';
import { t } from './locales';
import PileButton from './PileButton.vue';
import { pilesOf, type Pile } from './piles';

// Home under the kiosk lock, where most visitors have no card.

const { snapshot, send } = usePlay();
const answerer = useAnswererStore();
const results = useResultsStore();

const { cards } = snapshot.value.context.deck;
const offer = computed(() => pilesOf(cards));
const rules = computed(() => t('rules', { count: Math.min(ROUND_LENGTH, cards.length) }));

async function deal(pile: Pile): Promise<void> {
  const played = (await loadAnswers()).map(({ cardId }) => cardId);
  const round = dealRound(pile.cards, played, Math.random);
  const [text = '', ...queue] = round.map(({ qrId }) => qrId);
  send({ type: 'open', text, via: 'round', queue, runLength: round.length });
}

useScreen(() => ({
  state: 'idle',
  look: 'wide',
  icon: AppMark,
  title: t(`titles.${offer.value.by}`),
  summary: sentences(answerer.text ?? common('results.totals', { ...results.totals }), rules.value),
}));
</script>

<template>
  <div class="home">
    <TurnBar v-if="answerer.text" :text="answerer.text" />
    <p class="panel rules centred">{{ rules }}</p>
    <div class="piles">
      <PileButton v-for="(pile, index) in offer.piles" :key="index" :pile @deal="deal(pile)" />
    </div>
    <div class="others">
      <section class="panel score" :aria-label="play('home.score')">
        <ScoreTotals :totals="results.totals" />
      </section>
      <section class="panel stack tight">
        <h2>{{ t('haveCard') }}</h2>
        <UiButton :icon="ScanQrCode" @click="send({ type: 'scan' })">
          {{ play('home.scan') }}
        </UiButton>
        <OtherWaysIn />
      </section>
      <MoreToDo />
    </div>
  </div>
</template>

<style scoped>
.home {
  display: grid;
  gap: var(--gap-m);
}

.panel.rules {
  padding-block: var(--gap-s);
}

/* Two across or four, so that four grades never leave one alone on a row. */
.piles {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(max(7.5rem, 40%), 100%), 1fr));
  gap: max(8px, 2vmin);
}

.others {
  display: grid;
  gap: var(--gap-m);
}

.others > .panel {
  padding: var(--gap-m);
}

.score {
  display: grid;
  align-content: center;
}

@container (min-width: 38rem) {
  .others {
    grid-template-columns: 1fr 1fr;
  }

  .score {
    grid-column: 1 / -1;
  }
}

@container (min-width: 60rem) {
  .piles {
    grid-template-columns: repeat(auto-fit, minmax(22%, 1fr));
  }

  .others {
    grid-template-columns: 2fr 3fr 3fr;
  }

  .score {
    grid-column: auto;
  }
}
</style>
