import { brand } from '@/common/brand';
import { useSettingsStore } from '@/common/settings/settingsStore';
import type { Format } from '@/common/storage/format';
import { useStoredValue } from '@/common/storage/useStoredValue';
import { TIME_LIMITS, type TimeLimit } from '@/domain/words/battle';
import { HERO_CLASSES, HERO_VARIANTS } from '@/domain/words/heroes';
import { LANGUAGES, type Language } from '@/domain/words/map';
import { AURAS, PETS } from '@/domain/words/rewards';
import { defineStore } from 'pinia';
import * as v from 'valibot';
import { computed } from 'vue';

const profileSchema = v.partial(
  v.object({
    hero: v.object({ heroClass: v.picklist(HERO_CLASSES), variant: v.picklist(HERO_VARIANTS) }),
    aura: v.picklist(AURAS),
    pet: v.picklist(PETS),
    language: v.picklist(LANGUAGES),
    timeLimit: v.picklist(TIME_LIMITS),
  }),
);

type Profile = v.InferOutput<typeof profileSchema>;

export const profileFormat: Format<Profile> = {
  name: 'words-profile',
  version: 1,
  scope: 'player',
  schema: profileSchema,
};

function defaultLanguage(): Language {
  if (brand.language === 'ko') return 'ko';
  const first = navigator.languages.find((tag) => /^(en|ko)\b/i.test(tag));
  return first?.toLowerCase().startsWith('ko') ? 'ko' : 'en';
}

/** What the player has chosen. */
export const useProfileStore = defineStore('wordProfile', () => {
  const stored = useStoredValue(profileFormat);
  const settings = useSettingsStore();

  const chosen = computed<Profile>(() => stored.current.value ?? {});
  const language = computed(() => chosen.value.language ?? defaultLanguage());
  // Scanning to an answer by switch takes most of the usual five seconds, or more.
  const timeLimit = computed<TimeLimit>({
    get: () => chosen.value.timeLimit ?? (settings.current.switches === 'off' ? 5 : 50),
    set: (seconds) => change({ timeLimit: seconds }),
  });

  function change(changes: Profile): void {
    stored.save({ ...chosen.value, ...changes });
  }

  return { chosen, language, timeLimit, change };
});
