import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findScannedCard, findTypedCard } from './codes';
import { nearIds } from './nearIds';

const cardsWith = (...ids) => ids.map((qrId) => ({ qrId }));
const cards = cardsWith('g7e01', 'g7e10', 'g7a01', 'g10d06', 'portal01');

describe('a scanned code', () => {
  it.each([
    'LIHYARA:g7e01',
    'lihyara:G7E01',
    'BANIWARA:g7e01\n',
    'Baniwara: g7e01',
    'g7e01',
    'https://example.org/?card=g7e01',
    'HTTPS://EXAMPLE.ORG/?A=1&CARD=G7E01#TOP',
    'https://example.org/games/card/g7e01/',
    'https://example.org/#/card/g7e%301?x=1',
  ])('%j opens its card', (text) => {
    expect(findScannedCard(cards, text)?.qrId).toBe('g7e01');
  });

  it.each([
    '',
    'LIHYARA:',
    'LIHYARA:g7e1',
    'OTHER:g7e01',
    'https://example.org/g7e01',
    '?discard=g7e01',
    '/card/%E0%A4%A',
  ])('%j opens nothing', (text) => expect(findScannedCard(cards, text)).toBeUndefined());
});

describe('a typed ID', () => {
  it.each([
    ['G7 e1', 'g7e01'],
    ['g7-e-01', 'g7e01'],
    ['g7eO1', 'g7e01'],
    ['g7e1o', 'g7e10'],
    ['g1Od6', 'g10d06'],
    ['Ｇ７Ｅ０１', 'g7e01'],
    ['portal 1', 'portal01'],
    ['baniwara:g7 a1', 'g7a01'],
  ])('%j means %s', (text, id) => {
    expect(findTypedCard(cards, text)?.qrId).toBe(id);
  });

  it('is not guessed at when two cards fit, and both are suggested', () => {
    const alike = cardsWith('q1', 'q01');
    expect(findTypedCard(alike, 'Q01')?.qrId).toBe('q01');
    expect(findTypedCard(alike, 'q 1')).toBeUndefined();
    expect(nearIds(alike, 'q 1').sort()).toEqual(['q01', 'q1']);
  });
});

describe('near IDs', () => {
  it('come likeliest first', () => {
    expect(nearIds(cards, 'LIHYARA:g7e02')[0]).toBe('g7e01');
    expect(nearIds(cards, 'protal01')).toEqual(['portal01']);
  });

  it('are not offered for text that is nothing like an ID', () => {
    expect(nearIds(cards, 'https://example.org/menu')).toEqual([]);
    expect(nearIds(cards, 'x')).toEqual([]);
  });
});

it('any text gives cards of the deck or none', () => {
  const lead = fc.constantFrom('', 'LIHYARA:', '?card=', '#/card/', '/card/%');
  const property = fc.property(lead, fc.string({ unit: 'binary' }), (start, rest) => {
    expect([...cards, undefined]).toContain(findTypedCard(cards, start + rest));
    expect(nearIds(cards, start + rest).length).toBeLessThanOrEqual(3);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
