export interface Unit {
  /** Units convert into one another only within a dimension, such as `length^2` or `length/time`. */
  dimension: string;
  /** In the dimension's base unit. */
  size: number;
}

/** Dimension, then spellings, then size. A plural in -s needs no spelling of its own. */
const UNITS: Record<string, Record<string, number>> = {
  length: {
    'mm millimeter millimetre': 0.001,
    'cm centimeter centimetre': 0.01,
    'dm decimeter decimetre': 0.1,
    'm mtr meter metre metro': 1,
    'km kilometer kilometre': 1000,
    'in inch inches': 0.0254,
    'ft foot feet': 0.3048,
    'yd yard': 0.9144,
    'mi mile': 1609.344,
  },
  'length^2': { 'ha hectare': 10_000, sqm: 1 },
  'length^3': { 'ml cc milliliter millilitre': 1e-6, 'l ltr liter litre litro': 0.001 },
  'length/time': { 'kph kmh kmph kmhr': 1000 / 3600, mph: 1609.344 / 3600, mps: 1 },
  mass: {
    'mg milligram': 0.001,
    tonne: 1e6,
    'g gram': 1,
    'kg kls kilo kilogram': 1000,
    'oz ounce': 28.349523125,
    'lb pound': 453.59237,
  },
  time: {
    's sec second': 1,
    'min minute minuto': 60,
    'h hr hour oras': 3600,
    'day araw': 86_400,
    'wk week': 604_800,
  },
  calendar: { month: 1, 'yr year taon taong': 12 },
  angle: {
    '° deg degree degre degress digri': 1,
    "' arcmin": 1 / 60,
    '" arcsec': 1 / 3600,
    'rad radian': 180 / Math.PI,
  },
  celsius: { '°c celsius centigrade': 1 },
  fahrenheit: { '°f fahrenheit': 1 },
  percent: { '% percent pct porsyento porsiyento': 1 },
  peso: { '₱ php peso piso': 1, 'centavo sentimo': 0.01 },
  dollar: { '$ usd dollar': 1, '¢ cent': 0.01 },
  euro: { '€ euro': 1 },
  force: { 'n newton': 1, 'kn kilonewton': 1000 },
  energy: { 'j joule': 1, 'kj kilojoule': 1000, 'cal calorie': 4.184, kcal: 4184, kwh: 3.6e6 },
  power: { 'w watt': 1, 'kw kilowatt': 1000 },
  pressure: { 'pa pascal': 1, 'kpa kilopascal': 1000, 'atm atmosphere': 101_325 },
  voltage: { 'v volt': 1 },
  current: { 'a amp ampere': 1, 'ma milliampere': 0.001 },
  resistance: { 'ω ohm': 1 },
  frequency: { 'hz hertz': 1, 'khz kilohertz': 1000 },
  substance: { 'mol mole': 1 },
  grid: { unit: 1 },
};

const UNITS_BY_SPELLING = new Map(
  Object.entries(UNITS).flatMap(([dimension, sizes]) =>
    Object.entries(sizes).flatMap(([spellings, size]) =>
      spellings.split(' ').map((spelling): [string, Unit] => [spelling, { dimension, size }]),
    ),
  ),
);

const POWERS: [RegExp, number][] = [
  [/^(?:square|sq) ?(.+)$/, 2],
  [/^(.+?) ?(?:\^ ?2|\^\(2\)|2|squared?|sq)$/, 2],
  [/^(?:cubic|cu) ?(.+)$/, 3],
  [/^(.+?) ?(?:\^ ?3|\^\(3\)|3|cubed?)$/, 3],
];

/** "Kilometres per second per second" fits. */
const LONGEST_SPELLING = 32;

export const PERCENT: Unit = { dimension: 'percent', size: 1 };

/** Reads `m`, `sq. m`, `cm^3`, `km per hour` or `degrees Celsius`. */
export function readUnit(text: string): Unit | undefined {
  if (text.length > LONGEST_SPELLING) return undefined;
  const plain = text
    .toLowerCase()
    .replace(/\. ?/g, ' ')
    .replace(/^per cent/, '%')
    .replace(/(\/s| per second)\1$/, '/s^2')
    .replace(/^(?:°|deg(?:ree)?s?) ?([cf])(?:elsius|ahrenheit)?$/, '°$1')
    .trim();
  const [top, ...bottoms] = plain.split(/ ?\/ ?| (?:per|an?|each) /).map(readPoweredUnit);
  return bottoms.reduce((unit, bottom) => {
    if (!unit || !bottom) return undefined;
    return { dimension: `${unit.dimension}/${bottom.dimension}`, size: unit.size / bottom.size };
  }, top);
}

export function isPercent(unit: Unit | undefined): boolean {
  return unit?.dimension === 'percent';
}

export function isSameUnit(a: Unit, b: Unit): boolean {
  return a.dimension === b.dimension && Math.abs(a.size / b.size - 1) < 1e-12;
}

function readPoweredUnit(text: string): Unit | undefined {
  for (const [pattern, power] of POWERS) {
    const base = findUnit(pattern.exec(text)?.[1] ?? '');
    if (base) return { dimension: `${base.dimension}^${power}`, size: base.size ** power };
  }
  return findUnit(text);
}

function findUnit(spelling: string): Unit | undefined {
  const singular = spelling.length > 2 ? spelling.replace(/s$/, '') : spelling;
  return UNITS_BY_SPELLING.get(spelling) ?? UNITS_BY_SPELLING.get(singular);
}
