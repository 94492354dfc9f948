/** Each name is as it is said for one of them. */
// prettier-ignore
const UNITS_BY_SYMBOL = {
  mm: 'millimetre', cm: 'centimetre', dm: 'decimetre', m: 'metre', km: 'kilometre',
  µm: 'micrometre', μm: 'micrometre', nm: 'nanometre',
  in: 'inch', ft: 'foot', yd: 'yard', mi: 'mile', ha: 'hectare',
  mg: 'milligram', g: 'gram', kg: 'kilogram', oz: 'ounce', lb: 'pound', lbs: 'pound',
  mL: 'millilitre', ml: 'millilitre', L: 'litre', gal: 'gallon', tsp: 'teaspoon', tbsp: 'tablespoon',
  ms: 'millisecond', s: 'second', sec: 'second', min: 'minute', mins: 'minute',
  h: 'hour', hr: 'hour', hrs: 'hour', yr: 'year', yrs: 'year',
  kph: 'kilometre per hour', mph: 'mile per hour',
  N: 'newton', J: 'joule', kJ: 'kilojoule', W: 'watt', kW: 'kilowatt', kWh: 'kilowatt hour',
  V: 'volt', Hz: 'hertz', Pa: 'pascal', kPa: 'kilopascal', mol: 'mole', rad: 'radian',
  '°': 'degree', '°C': 'degree Celsius', '°F': 'degree Fahrenheit', '%': 'percent',
} as const;

/** Words that are units only after a slash: `₱500/day`. */
export const PERIODS = ['second', 'minute', 'hour', 'day', 'week', 'month', 'year'] as const;

export type UnitName =
  (typeof UNITS_BY_SYMBOL)[keyof typeof UNITS_BY_SYMBOL] | (typeof PERIODS)[number];

export interface UnitFactor {
  symbol: string;
  name: UnitName;
  power?: 2 | 3;
}

export const UNIT_SYMBOLS = Object.keys(UNITS_BY_SYMBOL);

export function findUnit(symbol: string): UnitFactor | undefined {
  const period = PERIODS.find((name) => name === symbol);
  if (period) return { symbol, name: period };
  if (!Object.hasOwn(UNITS_BY_SYMBOL, symbol)) return undefined;
  return { symbol, name: UNITS_BY_SYMBOL[symbol as keyof typeof UNITS_BY_SYMBOL] };
}

/** Whether the unit is written against its number, as `°` and `%` are. */
export function isAttached(unit: UnitFactor | undefined): boolean {
  return unit === undefined || !/^\p{L}/u.test(unit.symbol);
}

export const CURRENCIES = ['₱', 'PHP', 'Php', '$', '€', '£', '¥', '₩'] as const;

export type Currency = (typeof CURRENCIES)[number];

export function findCurrency(text: string): Currency | undefined {
  return CURRENCIES.find((currency) => currency === text);
}
