import type { Warning } from '../types';

export interface Picture {
  imageRes: string;
  imageAlt?: string;
}

/** What a card can take from one field of a file: a stem, a choice or feedback. */
export interface Field {
  text: string;
  pictures: Picture[];
  /** What else was in it. */
  warnings: Warning[];
}

/** A card has no underlining, so quotes show which words are meant. */
export const MENTIONS_UNDERLINING =
  /underlin|salungguhit|밑줄|subrayad|sublinhad|soulign|unterstrich|gạch chân/i;

export function plainField(text: string): Field {
  return { text: text.trim(), pictures: [], warnings: [] };
}

export function joinFields(fields: Field[]): Field {
  return {
    text: fields.flatMap(({ text }) => text || []).join('\n'),
    pictures: fields.flatMap(({ pictures }) => pictures),
    warnings: fields.flatMap(({ warnings }) => warnings),
  };
}

export function isEmpty({ text, pictures }: Field): boolean {
  return text === '' && pictures.length === 0;
}

/** What is lost of a field that goes where a card has one picture. */
export function lostBesidePicture({ pictures, warnings }: Field): Warning[] {
  const isCrowded = new Set(pictures.map(({ imageRes }) => imageRes)).size > 1;
  return isCrowded ? [...warnings, { code: 'extraPictures' }] : warnings;
}

/** What is lost of a field that goes where a card has only text. */
export function lostBesideText({ pictures, warnings }: Field): Warning[] {
  const names = pictures.map(({ imageRes }) => imageRes.slice(0, 80));
  return [...warnings, ...names.map((name): Warning => ({ code: 'notRead', name }))];
}
