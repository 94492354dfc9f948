export const PAPERS = ['a4', 'letter'] as const;
export type Paper = (typeof PAPERS)[number];

/** In millimetres. */
export const PAPER_SIZES: Record<Paper, { width: number; height: number }> = {
  a4: { width: 210, height: 297 },
  letter: { width: 215.9, height: 279.4 },
};

/** Letter is the usual paper in these regions, and A4 everywhere else. */
export function usualPaper(locale: string): Paper {
  return /-(US|CA|MX|PH|CL|CO|VE)$/i.test(locale) ? 'letter' : 'a4';
}
