import { seededRandom, shuffle } from '@/domain/random';
import {
  Anchor,
  Apple,
  Bell,
  Bike,
  Bird,
  Cat,
  Crown,
  Fish,
  Guitar,
  Heart,
  Moon,
  Rocket,
  Sailboat,
  Star,
  Turtle,
  Umbrella,
} from '@lucide/vue';
import type { Component } from 'vue';
import { t } from './locales';

const ICONS = {
  anchor: Anchor,
  apple: Apple,
  bell: Bell,
  bicycle: Bike,
  bird: Bird,
  boat: Sailboat,
  cat: Cat,
  crown: Crown,
  fish: Fish,
  guitar: Guitar,
  heart: Heart,
  moon: Moon,
  rocket: Rocket,
  star: Star,
  turtle: Turtle,
  umbrella: Umbrella,
};

export interface Sign {
  word: string;
  icon: Component;
}

/** The same on every device. Near questions never share one, and each lesson has its own order. */
export function signOf(code: string, number: number): Sign {
  const names = shuffle(Object.keys(ICONS) as (keyof typeof ICONS)[], seededRandom(code));
  const name = names[number % names.length] ?? 'star';
  return { word: t(`sign.${name}`), icon: ICONS[name] };
}
