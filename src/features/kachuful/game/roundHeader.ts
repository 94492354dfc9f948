import type { Screen } from '@/common/ui/screen/screenStore';
import { sentences } from '@/common/ui/speech/sentences';
import type { Game } from '@/domain/kachuful/game';
import { nameOf } from '@/domain/kachuful/players';
import { dealerOf } from '@/domain/kachuful/round';
import { trumpOf, TRUMPS } from '@/domain/kachuful/rules';
import { h } from 'vue';
import { SUITS } from '../format';
import { t } from '../locales';
import TrumpCard from '../skin/TrumpCard.vue';

/** Made once, because a new component would make the header draw its icon afresh. */
const EMBLEMS = new Map(TRUMPS.map((trump) => [trump, () => h(TrumpCard, { trump })]));

/** The header of a round that has been scored, or of the one after those. */
export function roundHeader(game: Game, index: number, news: string): Omit<Screen, 'state'> {
  const deal = game.rounds[index] ?? game.deal;
  const trump = trumpOf(game.setup.rules, index);
  const isNoTrump = trump === 'noTrump';
  const name = t(`trumps.${trump}`);
  const cards = t('cards', { count: deal.cards });
  const dealer = t('header.dealer', { name: nameOf(game.players, dealerOf(deal)) });

  return {
    key: String(index),
    look: 'wide',
    title: t('roundOf', { round: index + 1, rounds: game.roundCount }),
    icon: EMBLEMS.get(trump),
    badges: [cards, isNoTrump ? name : t('header.trump', { suit: SUITS[trump], name }), dealer],
    summary: sentences(news, cards, isNoTrump ? name : t('header.spokenTrump', { name }), dealer),
  };
}
