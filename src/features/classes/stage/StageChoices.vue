<script setup lang="ts">
import CardPicture from '@/common/cards/CardPicture.vue';
import MathText from '@/common/cards/math/MathText.vue';
import { t as common } from '@/common/i18n/locales';
import type { Item } from '@/domain/classes/lesson';
import { Check } from '@lucide/vue';
import { t } from './locales';
import { choicesOf } from './outcome';
import SpreadBar from './SpreadBar.vue';
import type { Spread } from './view';

defineProps<{ item: Item; showsKey: boolean; spread?: Spread; earlier?: Spread }>();
</script>

<template>
  <ul :aria-label="common('cards.answers')">
    <li
      v-for="{ letter, text, imageRes, imageAlt, isCorrect } in choicesOf(item)"
      :key="letter"
      :class="{ key: showsKey && isCorrect }"
    >
      <b class="letter">{{ letter }}<span class="visually-hidden">: </span></b>
      <p v-if="text"><MathText :text /></p>
      <div v-if="imageRes" class="picture">
        <CardPicture :path="imageRes" :alt="imageAlt" is-brief />
      </div>
      <Check v-if="showsKey && isCorrect" class="tick" role="img" :aria-label="t('rightAnswer')" />
      <SpreadBar v-if="spread" class="bar" :mark="letter" :spread :earlier />
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  gap: 0.3em;
}

li {
  position: relative;
  display: grid;
  grid-template: 'letter text tick' 1fr 'picture picture picture' auto 'bar bar bar' auto / auto 1fr auto;
  align-items: center;
  padding: 0.2em 0.35em;
  border: max(2px, 0.04em) solid var(--border);
  border-radius: 0.45em;
  font-weight: 700;
}

li:has(.picture) {
  grid-template-rows: auto 1fr auto;
}

.letter {
  display: grid;
  grid-area: letter;
  place-content: center;
  width: 1.35em;
  height: 1.35em;
  margin-right: 0.4em;
  border: 1px solid transparent;
  border-radius: 50%;
  background: var(--brand);
  color: var(--on-brand);
  letter-spacing: 0;
}

p {
  grid-area: text;
}

.picture {
  grid-area: picture;
  align-self: stretch;
}

/* With no text, the picture takes all but a narrow strip for the letter and the tick. */
li:has(.letter + .picture) {
  grid-template: 'letter picture' auto 'tick picture' 1fr 'bar bar' auto / auto 1fr;
  padding: 0.2em;
  font-size: max(0.7em, 16px);
}

.bar {
  grid-area: bar;
}

.key {
  --brand: var(--right);
  border-color: var(--right);
  outline: 0.07em solid var(--right);
  background: var(--right-tint);
  color: var(--right);
}

.key > .tick {
  grid-area: tick;
  width: 1.2em;
  height: 1.2em;
  stroke-width: 4;
}
</style>
