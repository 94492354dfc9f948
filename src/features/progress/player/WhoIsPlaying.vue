<script setup lang="ts">
import { homePath, koreanGame } from '@/common/i18n/koreanGame';
import { t as common } from '@/common/i18n/locales';
import { useGoBack } from '@/common/navigation/useGoBack';
import { distinctNames, usePlayerStore } from '@/common/players/playerStore';
import type { AnswerRecord } from '@/common/results/answerRecord';
import { useTableStore } from '@/common/table/tableStore';
import ChoiceGroup from '@/common/ui/parts/ChoiceGroup.vue';
import TextField from '@/common/ui/parts/TextField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { isolate, nameKey, tidyName } from '@/domain/names';
import { NOBODY, playersOf } from '@/domain/reports/answers';
import { QrCode, UserRound } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import { t } from '../locales';
import OwnProgress from './OwnProgress.vue';

/** Longer than a name at a table, to leave room for a surname. */
const LONGEST_NAME = 60;

const { answers = [] } = defineProps<{ answers?: readonly AnswerRecord[] }>();
const emit = defineEmits<{ showResults: [] }>();

const router = useRouter();
const back = useGoBack();
const announcer = useAnnouncerStore();
const player = usePlayerStore();
const table = useTableStore();
const typed = ref('');
const error = ref<string>();

// Those who played at a table are offered too. In alphabetical order, a tap moves no name.
const names = computed(() =>
  distinctNames([player.name ?? NOBODY, ...player.recentNames, ...playersOf(answers)]).sort(
    (a, b) => a.localeCompare(b),
  ),
);
const hasTypedName = computed(() => nameKey(typed.value) !== NOBODY);

/** The name as it is in the list, if it is there in any spelling. */
function asListed(name: string): string {
  return names.value.find((each) => nameKey(each) === nameKey(name)) ?? tidyName(name);
}

function chooseTypedName(): void {
  if (!hasTypedName.value) return;
  player.choose(asListed(typed.value));
  typed.value = '';
}

function add(): void {
  error.value = hasTypedName.value ? undefined : t('who.noName');
  chooseTypedName();
  announcer.announce(error.value ?? t('who.chosen', { name: player.name ?? t('who.nobody') }));
}

/** A name that was typed but not added is plainly the one meant. */
function play(): void {
  chooseTypedName();
  if (player.name) table.pause();
  void router.push(homePath());
}

function showResults(): void {
  chooseTypedName();
  emit('showResults');
}

useScreen(() => ({
  state: 'whoIsPlaying',
  look: 'wide',
  icon: UserRound,
  title: common('pages.player'),
  back,
}));
</script>

<template>
  <div class="stack columns">
    <div class="stack">
      <div class="panel stack">
        <ChoiceGroup
          :model-value="asListed(player.name ?? NOBODY)"
          :legend="t('who.legend')"
          :hint="t('who.intro')"
          :options="[...names, NOBODY]"
          :label-of="(name) => isolate(name) || t('who.nobody')"
          @update:model-value="player.choose"
        />
        <form @submit.prevent="add">
          <TextField
            v-model="typed"
            autocapitalize="words"
            spellcheck="false"
            :maxlength="LONGEST_NAME"
            :label="t('who.newName')"
            :hint="t('who.newNameHint')"
            :error
          >
            <UiButton type="submit">{{ t('who.add') }}</UiButton>
          </TextField>
        </form>
      </div>
      <UiButton look="primary" @click="play">{{ t('who.play') }}</UiButton>
    </div>
    <!-- The charts are of Math Quest, and lead into it. -->
    <div v-if="koreanGame" class="stack">
      <UiButton v-if="player.name" :icon="QrCode" @click="showResults">
        {{ t('who.showResults') }}
      </UiButton>
    </div>
    <div v-else class="stack">
      <OwnProgress :name="player.name" :answers>
        <UiButton v-if="player.name" :icon="QrCode" @click="showResults">
          {{ t('who.showResults') }}
        </UiButton></OwnProgress
      >
    </div>
  </div>
</template>
