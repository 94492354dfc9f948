// Intl.Segmenter would not do: it cuts after "Mr.", never before "3 are red", and needs Firefox 125.

/** A stop with its closing marks and the space after it, or the end of a line. */
const POSSIBLE_END = /[.?!][)\]”’"']{0,3}\s+|\n\s*/g;
/** As far as the patterns below look, on either side. */
const REACH = 30;

const GOES_ON = /^[\p{Ll}×÷=]/u;
const ITEM_NUMBER = /^\s*(?:(?:Step )?\d\d?|\p{L})\.$/u;
const LEADS_ON =
  /\b(?:Mrs?|Ms|Dra?|Prof|Engr|Atty|Fr|Gov|Capt|Gng|Bb|St[ao]|Mt|Brgy|Bgy|[Ff]ig|[Ee]q|sq|cu|vs|approx|e\.g|i\.e)\.$/;
const LEADS_TO_NUMBER =
  /\b(?:Nos?|nos?|Blg|pp|Php|ft|lbs?|hrs?|Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec)\.$/;
/** These may end a sentence or not: "8 a.m.", "Rizal St.", the initial of "Jose P. Rizal". */
const MAY_LEAD_ON =
  /(?:(?:\b\p{L}\.){2}|\b(?:St|Ave|Rd|Jr|Sr|Inc|Co|etc)\.|\p{Lu}\p{Ll}+\.? \p{Lu}\.)$/u;
const USUAL_OPENING =
  /^(?:An?|The[ny]?|Th(?:is|ere)|It|Its|S?[Hh]e|His|Her|Wh\w+|How|If|In|At|On|Is|Are|Each|Find|Use|So|Ilan|Ano|Ang)\b/;

function isEnd(before: string, gap: string, after: string): boolean {
  // A line that goes on with a word in lower case is the same sentence.
  if (gap.includes('\n')) return !/^\p{Ll}{2}/u.test(after);
  if (GOES_ON.test(after) || ITEM_NUMBER.test(before) || LEADS_ON.test(before)) return false;
  if (LEADS_TO_NUMBER.test(before) && /^\d/.test(after)) return false;
  return !MAY_LEAD_ON.test(before) || USUAL_OPENING.test(after);
}

/** Cuts prose into sentences that add up to it. In doubt it does not cut. */
export function splitSentences(text: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  for (const { 0: gap, index } of text.matchAll(POSSIBLE_END)) {
    const end = index + gap.length;
    const before = text.slice(Math.max(start, index - REACH), end).trimEnd();
    if (before === '' || !isEnd(before, gap, text.slice(end, end + REACH))) continue;
    sentences.push(text.slice(start, end));
    start = end;
  }
  return start < text.length ? [...sentences, text.slice(start)] : sentences;
}
