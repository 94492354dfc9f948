<script setup lang="ts">
import { useDeckStore } from '@/common/cards/deckStore';
import { useAllDecks } from '@/common/cards/library/allDecks';
import { useGames } from '@/common/features';
import { useLockStore, type KioskRules } from '@/common/host/lockStore';
import { PIN_FIELD_ATTRIBUTES, usePinStore } from '@/common/host/pinStore';
import { homePath } from '@/common/i18n/koreanGame';
import { requestPersistence } from '@/common/storage/offline';
import { isTextBox } from '@/common/ui/focus';
import ChoiceGroup from '@/common/ui/parts/ChoiceGroup.vue';
import FieldError from '@/common/ui/parts/FieldError.vue';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import TextField from '@/common/ui/parts/TextField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { BUNDLED_DECK_ID } from '@/domain/decks/bundled';
import { isValidPin, PIN_LENGTHS } from '@/domain/pin/pinRules';
import { Lock } from '@lucide/vue';
import { computed, reactive, ref, useTemplateRef } from 'vue';
import { useRouter } from 'vue-router';
import { t } from '../locales';
import AllowedGames from './AllowedGames.vue';
import RecoveryCode from './RecoveryCode.vue';
import RemovePin from './RemovePin.vue';

type Errors = Partial<Record<'pin' | 'repeatPin' | 'games' | 'start', string>>;

const IDLE_MINUTES = [1, 2, 5, 10];
const FACINGS = ['user', 'environment'] as const;
/** Shown on every device, since an iPad tells a page that it is a Mac. */
const APPLE_NOTES = ['camera', 'sleep'] as const;

const lock = useLockStore();
const deck = useDeckStore();
const router = useRouter();
const hostPin = usePinStore();
const announcer = useAnnouncerStore();
const pinField = useTemplateRef('pinField');
const repeatField = useTemplateRef('repeatField');
const recovery = useTemplateRef('recovery');

const rules = reactive<KioskRules>({
  // The first is the main game. The side games wait for the host to allow them.
  games: useGames()
    .slice(0, 1)
    .map(({ id }) => id),
  facing: 'user',
  idleMinutes: 2,
  welcome: '',
  ...lock.rules,
  deckId: deck.active?.id ?? BUNDLED_DECK_ID,
});
const allDecks = useAllDecks();
const decks = computed(() => allDecks.value?.filter(({ cards }) => cards.length > 0) ?? []);
const pin = ref('');
const repeatPin = ref('');
const errors = ref<Errors>({});
const isStarting = ref(false);

const isNewPin = computed(() => !hostPin.isSet || pin.value !== '' || repeatPin.value !== '');
/** The name of the deck in play, if another has been chosen. */
const replacedDeck = computed(() =>
  rules.deckId === deck.active?.id ? undefined : deck.active?.name,
);

function findErrors(): Errors {
  if (!window.isSecureContext) return { start: t('setup.insecure') };
  if (isNewPin.value && !isValidPin(pin.value))
    return { pin: t('setup.pinMalformed', PIN_LENGTHS) };
  if (pin.value !== repeatPin.value) return { repeatPin: t('setup.pinsDiffer') };
  if (rules.games.length === 0) return { games: t('setup.noGames') };
  return deck.active ? {} : { start: t('setup.noDeck') };
}

/** Shows and announces the error, if there is one. Gives whether there is. */
function showErrors(found: Errors): boolean {
  errors.value = found;
  const [field = '', error] = Object.entries(found)[0] ?? [];
  const box = { pin: pinField.value, repeatPin: repeatField.value }[field];
  const isNews = Boolean(box) && !isTextBox(document.activeElement);
  box?.focus();
  if (error) announcer.announceFieldError(error, { isNews });
  return error !== undefined;
}

async function submit(): Promise<void> {
  if (isStarting.value || showErrors(findErrors())) return;

  isStarting.value = true;
  requestPersistence();
  const hasPin = !isNewPin.value || (await hostPin.set(pin.value));
  // So that it is still the deck in play, and the one offered, after the lock is lifted.
  if (hasPin && rules.deckId !== deck.active?.id) await deck.choose(rules.deckId);
  const isLocked = hasPin && lock.lock({ ...rules, games: [...rules.games] });
  if (!isLocked) showErrors({ start: t('setup.notStored') });
  isStarting.value = false;
}

function deckLabel(deckId: string): string {
  const found = decks.value.find(({ id }) => id === deckId);
  return found ? t('setup.deckOption', { name: found.name, count: found.cards.length }) : deckId;
}

/** Enter in a field would lock the device with the code out of sight, so it leads there instead. */
function stopAtCode(event: KeyboardEvent): void {
  if (!recovery.value?.code || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  if (!showErrors(findErrors())) recovery.value.focus();
}

useScreen(() => ({
  state: 'kioskSetup',
  icon: Lock,
  title: t('setup.title'),
  summary: t('setup.intro'),
  back: () => router.push(homePath()),
}));
</script>

<template>
  <form class="stack" novalidate @submit.prevent="submit" @keydown.enter="stopAtCode">
    <p class="panel">{{ t('setup.intro') }}</p>

    <PanelSection :title="t('setup.playSection')">
      <ChoiceGroup
        v-if="decks.length > 0"
        v-model="rules.deckId"
        :legend="t('setup.deck')"
        :hint="replacedDeck && t('setup.replacesDeck', { name: replacedDeck })"
        :options="decks.map(({ id }) => id)"
        :label-of="deckLabel"
      />
      <AllowedGames v-model="rules.games" :error="errors.games" />
    </PanelSection>

    <PanelSection :title="t('setup.visitSection')">
      <ChoiceGroup
        v-model="rules.facing"
        :legend="t('setup.camera')"
        :options="FACINGS"
        :label-of="(facing) => t(`setup.facings.${facing}`)"
      />
      <ChoiceGroup
        v-model="rules.idleMinutes"
        :legend="t('setup.idle')"
        :hint="t('setup.idleHint')"
        :options="IDLE_MINUTES"
        :label-of="(count) => t('setup.minutes', { count })"
      />
      <TextField
        v-model="rules.welcome"
        :label="t('setup.welcome')"
        :placeholder="t('setup.defaultWelcome')"
        maxlength="80"
      />
    </PanelSection>

    <PanelSection :title="t('setup.appleSection')">
      <div v-for="note in APPLE_NOTES" :key="note">
        <p>
          <strong>{{ t(`setup.appleNotes.${note}.fault`) }}</strong>
        </p>
        <p class="hint">{{ t(`setup.appleNotes.${note}.remedy`) }}</p>
      </div>
    </PanelSection>

    <PanelSection :title="t('setup.pinSection')">
      <TextField
        ref="pinField"
        v-model="pin"
        v-bind="PIN_FIELD_ATTRIBUTES"
        :label="t('setup.pin')"
        :hint="hostPin.isSet ? t('setup.keepPinHint') : t('setup.pinHint', PIN_LENGTHS)"
        :error="errors.pin"
      />
      <TextField
        ref="repeatField"
        v-model="repeatPin"
        v-bind="PIN_FIELD_ATTRIBUTES"
        :label="t('setup.repeatPin')"
        :error="errors.repeatPin"
      />
      <p v-if="hostPin.isSet && isNewPin" role="status">{{ t('setup.replacesPin') }}</p>
      <RemovePin v-if="hostPin.isSet" @removed="pinField?.focus()" />
      <!-- Last, so that whoever can see the button that locks can see the code. -->
      <RecoveryCode ref="recovery" />
    </PanelSection>

    <FieldError v-if="errors.start">{{ errors.start }}</FieldError>
    <UiButton type="submit" look="primary" :icon="Lock">
      {{ isStarting ? t('setup.starting') : t('setup.start') }}
    </UiButton>
  </form>
</template>
