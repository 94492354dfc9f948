/** The parts of a moment that a search can name. Months count from 1, and weekdays from Sunday. */
type Moment = Record<'year' | 'month' | 'day' | 'weekday' | 'hour' | 'minute', number>;

/** As much of a moment as was typed. */
type TypedDate = Partial<Moment>;

/** How to read `7/3`. */
export type DateOrder = 'dayFirst' | 'monthFirst';

const LANGUAGES = ['en', 'fil'];
const DAYS_AGO = new Map(Object.entries({ today: 0, ngayon: 0, yesterday: 1, kahapon: 1 }));
const SHORTEST_MONTH_NAME = 3;
const LAST_DAY = 31;

function nameIn(language: string, options: Intl.DateTimeFormatOptions, date: Date): string {
  return date.toLocaleDateString(language, options).toLowerCase();
}

/** Each month under every way of cutting its name short: "sep", "sept" and so on. */
const MONTHS = new Map<string, number>();
for (const language of LANGUAGES) {
  for (let month = 1; month <= 12; month++) {
    const name = nameIn(language, { month: 'long' }, new Date(2000, month - 1));
    for (let end = SHORTEST_MONTH_NAME; end <= name.length; end++) {
      MONTHS.set(name.slice(0, end), month);
    }
  }
}

/** Only English ones are cut short, because the Filipino "Mar" would hide March. */
const WEEKDAYS = new Map<string, number>();
for (let day = 1; day <= 7; day++) {
  const date = new Date(2000, 0, day);
  const names = LANGUAGES.map((language) => nameIn(language, { weekday: 'long' }, date));
  for (const name of [...names, nameIn('en', { weekday: 'short' }, date)]) {
    WEEKDAYS.set(name, date.getDay());
  }
}

const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`;
const MONTH = String.raw`(?<month>${[...MONTHS.keys()].join('|')})`;
const YEAR = String.raw`(?:[\s,./-]+(?<year>\d{4}|\d\d)(?![\d:]))?`;
const GAP = String.raw`[\s./-]*`;

/** A day beside a month's name: "7th of March 2026" or "Mar. 7, 2026". */
const PHRASES = [
  new RegExp(String.raw`(?:^|[\s,])${DAY}${GAP}(?:(?:of|ng) )?${MONTH}\b\.?${YEAR}`),
  new RegExp(String.raw`\b${MONTH}${GAP}${DAY}(?![\w:])${YEAR}`),
];

const SPACED_FIGURES = /\b(\d{4}|\d\d?) (\d\d?) (\d{4}|\d\d?)(?![\d:])/;

export function momentOf(time: number): Moment {
  const date = new Date(time);
  return {
    year: date.getFullYear(),
    month: date.getMonth() + 1,
    day: date.getDate(),
    weekday: date.getDay(),
    hour: date.getHours(),
    minute: date.getMinutes(),
  };
}

export function isOn(moment: Moment, date: TypedDate): boolean {
  const parts = Object.keys(date) as (keyof Moment)[];
  return parts.every((part) => date[part] === undefined || date[part] === moment[part]);
}

function fullYear(year: number | undefined): number | undefined {
  return year !== undefined && year < 100 ? 2000 + year : year;
}

function readFigures(word: string, order: DateOrder): TypedDate | undefined {
  const parted = word.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  if (!/^\d+([-/.]\d+){0,2}[-/.]?$/.test(parted)) return undefined;

  const [first = 0, second, third] = parted.match(/\d+/g)?.map(Number) ?? [];
  if (first > LAST_DAY) return { year: first, month: second, day: third };
  if (second === undefined) return { day: first };
  if (second > LAST_DAY) return { month: first, year: second };
  const [day, month] = order === 'dayFirst' ? [first, second] : [second, first];
  return { day, month, year: fullYear(third) };
}

function daysBefore(time: number, count: number): TypedDate {
  const date = new Date(time);
  const { year, month, day } = momentOf(date.setDate(date.getDate() - count));
  return { year, month, day };
}

function readWord(word: string, order: DateOrder): TypedDate | undefined {
  const name = word.replace(/\.$/, '');
  if (MONTHS.has(name)) return { month: MONTHS.get(name) };
  if (WEEKDAYS.has(name)) return { weekday: WEEKDAYS.get(name) };

  const daysAgo = DAYS_AGO.get(name);
  if (daysAgo !== undefined) return daysBefore(Date.now(), daysAgo);

  const [, hour, minute] = /^(\d\d?):(\d\d)$/.exec(word) ?? [];
  return hour ? { hour: Number(hour), minute: Number(minute) } : readFigures(word, order);
}

/** A word of a search, or the few that make one date. */
interface Term {
  text: string;
  date?: TypedDate;
}

/** Parts a search, which must be in lower case, and reads each part as a date where it can. */
export function termsOf(query: string, order: DateOrder): Term[] {
  const phrase = PHRASES.map((pattern) => pattern.exec(query)).find(Boolean);
  const words = query
    .replace(phrase?.[0] ?? '', ' ')
    .replace(SPACED_FIGURES, '$1/$2/$3')
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((text) => ({ text, date: readWord(text, order) }));
  if (!phrase) return words;

  const { day, month = '', year } = phrase.groups ?? {};
  const date = { day: Number(day), month: MONTHS.get(month) };
  return [
    { text: phrase[0], date: { ...date, year: fullYear(Number(year) || undefined) } },
    ...words,
  ];
}
