import { SUBSCRIPTS, SUPERSCRIPTS, VULGAR_FRACTIONS } from '@/domain/math/notation/characters';

export type Rewrite = readonly [RegExp, string];

const SUPERSCRIPT_RUN = new RegExp(`[${SUPERSCRIPTS}]+`, 'gu');
const SUBSCRIPT_RUN = new RegExp(`[${SUBSCRIPTS}]+`, 'gu');
const VULGAR_FRACTION = new RegExp(`[${VULGAR_FRACTIONS}]`, 'gu');

/** As Pandoc has it: `$x$` is mathematics, but `$5 or $6` is money. */
const INLINE_TEX = /(?<![\\$])\$(?=[^\s$])((?:\\\$|[^$])*[^\s$\\])\$(?![\d$])/g;

const TEX: Rewrite[] = [
  [/\{,\}/g, ','],
  [/_\{(\w+)\}/g, '_$1'],
  [/\\[()[\]]|\$\$|\\left|\\right|\\[,;! ]/g, ' '],
  [/\^\{?\\circ\}?|\\degree/g, '°'],
  [/\\[dt]?frac(\d)(\d)/g, ' $1/$2 '],
  [/\\sqrt\[3\]\{([^{}]*)\}/g, '∛($1)'],
  [/\^\{([^{}]*)\}/g, '^($1)'],
  [/\\sqrt\{([^{}]*)\}/g, '√($1)'],
  [/\\(?:text|mathrm)\{([^{}]*)\}/g, ' $1'],
  [/\\overline\{([A-Z]+)\}/g, '$1'],
  [/\\[dt]?frac\{(\d+)\}\{(\d+)\}/g, ' $1/$2 '],
  [/\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}/g, '(($1)/($2))'],
];

const TEX_SIGNS: Rewrite[] = [
  [/\\angle ?/g, '∠'],
  [/\\triangle ?/g, '△'],
  [/\\approx/g, '≈'],
  [/\\infty/g, '∞'],
  [/\\pi/g, 'π'],
  [/\\times|\\cdot/g, '*'],
  [/\\div/g, '/'],
  [/\\pm/g, '±'],
  [/\\leq?\b/g, '≤'],
  [/\\geq?\b/g, '≥'],
  [/\\neq?\b/g, '≠'],
  [/\\(?=[a-z%{}$])/g, ''],
];

const SIGNS: Rewrite[] = [
  [/\p{Cf}/gu, ''],
  [/[\p{Pd}−]/gu, '-'],
  [/\*\*/g, '^'],
  [/[×·⋅∙•∗]/g, '*'],
  [/[÷⁄∕]/g, '/'],
  [/[‘’′`]/g, "'"],
  [/[“”]|''/g, '"'],
  [/=\/=|!=|<>/g, '≠'],
  [/<=|=<|⩽/g, '≤'],
  [/>=|=>|⩾/g, '≥'],
  [/\s+/g, ' '],
];

export function rewrite(text: string, rewrites: readonly Rewrite[]): string {
  return rewrites.reduce((result, [pattern, plain]) => result.replace(pattern, plain), text);
}

/** Gives each sign one spelling, whichever keyboard or editor it came from. Keeps letter case. */
export function normalise(text: string): string {
  // NFKC alone would turn x² into x2, 2¾ into 23/4 and º into o.
  const unfolded = text
    .replace(SUPERSCRIPT_RUN, (run) => (run.length === 1 ? `^${run}` : `^(${run})`))
    .replace(SUBSCRIPT_RUN, '_$&')
    .replace(VULGAR_FRACTION, ' $&')
    .replace(/[º˚]/g, '°')
    .replace(INLINE_TEX, '\\($1\\)')
    .replace(/´/g, "'")
    .normalize('NFKC');
  const hasTex = /\\|\$\$/.test(unfolded);
  // Twice, for a fraction under a root or within another.
  return rewrite(unfolded, hasTex ? [...TEX, ...TEX, ...TEX_SIGNS, ...SIGNS] : SIGNS)
    .trim()
    .replace(/^["'](.+)["']$/, '$1')
    .replace(/(?<!\.) ?[.,。]$/, '')
    .trim();
}

/** For telling whether two normalised texts are written alike. A space between digits counts. */
export function compact(text: string): string {
  return text.replace(/(?<!\d) | (?!\d)/g, '');
}
