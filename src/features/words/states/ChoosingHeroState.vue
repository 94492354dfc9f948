<script setup lang="ts">
import { koreanGame } from '@/common/i18n/koreanGame';
import ChoiceGroup from '@/common/ui/parts/ChoiceGroup.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { HERO_CLASSES, HERO_VARIANTS, type Hero } from '@/domain/words/heroes';
import { Check, Swords } from '@lucide/vue';
import { reactive } from 'vue';
import GemIcon from '../art/GemIcon.vue';
import { t } from '../locales';
import LanguageSwitch from '../parts/LanguageSwitch.vue';
import { useQuestStore } from '../questStore';
import { portraitUrl } from '../sprites/spriteStore';

const quest = useQuestStore();
const draft = reactive<Hero>({
  heroClass: 'warrior',
  variant: 'girl',
  ...quest.snapshot.context.hero,
});

useScreen(() => ({
  state: 'choosingHero',
  icon: GemIcon,
  title: t('heroes.title'),
  // Before there is a hero, Back leads to Home, which has no Korean.
  back:
    koreanGame.value && !quest.snapshot.context.hero
      ? undefined
      : () => quest.send({ type: 'back' }),
}));
</script>

<template>
  <form class="stack" @submit.prevent="quest.send({ type: 'chooseHero', hero: { ...draft } })">
    <div class="panel stack">
      <div class="showcase cluster" aria-hidden="true">
        <img :key="draft.heroClass" :src="portraitUrl(draft)" alt="" />
        <div>
          <p class="name">{{ t(`heroes.names.${draft.heroClass}`) }}</p>
          <p class="chip">{{ t(`heroes.weapons.${draft.heroClass}`) }}</p>
          <p class="perk small">{{ t(`heroes.perks.${draft.heroClass}`) }}</p>
        </div>
      </div>
      <div class="classes tiles" role="radiogroup" :aria-label="t('heroes.heroClass')">
        <label v-for="heroClass in HERO_CLASSES" :key="heroClass" class="key">
          <input v-model="draft.heroClass" type="radio" name="heroClass" :value="heroClass" />
          <img :src="portraitUrl({ ...draft, heroClass })" alt="" />
          <Check v-if="heroClass === draft.heroClass" :stroke-width="4" aria-hidden="true" />
          {{ t(`heroes.names.${heroClass}`) }}
          <span class="visually-hidden">
            ({{ t(`heroes.weapons.${heroClass}`) }}): {{ t(`heroes.perks.${heroClass}`) }}
          </span>
        </label>
      </div>
      <ChoiceGroup
        v-model="draft.variant"
        :legend="t('heroes.variant')"
        :options="HERO_VARIANTS"
        :label-of="(variant) => t(`heroes.variants.${variant}`)"
      />
      <UiButton type="submit" look="primary" :icon="Swords">{{ t('heroes.confirm') }}</UiButton>
    </div>
    <LanguageSwitch />
  </form>
</template>

<style scoped>
.showcase {
  justify-content: center;
  gap: 12px;
}

.showcase img {
  --grow-from: 0.85;
  width: clamp(128px, 30vw, 220px);
  aspect-ratio: 1;
  border-radius: var(--radius-l);
  background: radial-gradient(#d5fffa, var(--accent) 85%);
  animation: grow 0.25s ease-out;
}

.showcase div {
  flex: 1 1 9rem;
}

.name {
  font-size: 1.625rem;
  font-weight: 800;
  line-height: 1.3;
}

.perk {
  margin-top: 6px;
  line-height: 1.3;
}

.classes {
  --tile: 3.5rem;
  gap: 10px 5px;
}

label {
  padding: 2px 0 4px;
  font-size: min(0.8125rem, 7.5vw);
  font-weight: 800;
  text-align: center;
}

label:has(:checked) {
  --edge: var(--brand);
  background: var(--brand);
  color: var(--on-brand);
}

label img {
  display: block;
  width: 100%;
  aspect-ratio: 1;
  border-radius: 12px;
}

label > .lucide {
  position: absolute;
  top: -7px;
  right: -4px;
  width: 20px;
  height: 20px;
  padding: 3px;
  border-radius: 50%;
  background: var(--mint);
  color: var(--ink);
}

/* The real radio button covers its label, so it is the target and it draws the focus ring. */
input {
  position: absolute;
  inset: 0;
  z-index: 1;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: inherit;
  appearance: none;
  cursor: pointer;
}
</style>
