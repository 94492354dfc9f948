import type { Format } from '@/common/storage/format';
import * as v from 'valibot';

export const THEMES = ['light', 'dark', 'contrastLight', 'contrastDark'] as const;
/** Percent of the browser's own text size. */
export const TEXT_SIZES = [100, 125, 150, 200] as const;
/** Percent of the voice's normal speed. */
export const SPEECH_RATES = [50, 75, 100, 125, 150, 175, 200] as const;
export const SWITCH_MODES = ['off', 'one', 'two'] as const;
/** Seconds that one-switch scanning rests on each control. */
export const SWITCH_SECONDS = [0.75, 1.5, 2.5, 4] as const;

export type Theme = (typeof THEMES)[number];

/** Each setting, with its default. */
const schema = v.object({
  /** Empty until one is chosen. Any text, so that a release with fewer languages still reads it. */
  language: v.optional(v.string(), ''),
  theme: v.optional(v.picklist(['system', ...THEMES]), 'system'),
  textSize: v.optional(v.picklist(TEXT_SIZES), 100),
  wideLetters: v.optional(v.boolean(), false),
  reducedMotion: v.optional(v.boolean(), false),
  readAloud: v.optional(v.boolean(), false),
  speechRate: v.optional(v.picklist(SPEECH_RATES), 100),
  mathml: v.optional(v.boolean(), false),
  scanSound: v.optional(v.boolean(), false),
  scanVibration: v.optional(v.boolean(), true),
  verdictSound: v.optional(v.boolean(), false),
  verdictVibration: v.optional(v.boolean(), false),
  aimSound: v.optional(v.boolean(), false),
  aimVibration: v.optional(v.boolean(), false),
  typeAnswers: v.optional(v.boolean(), false),
  shortcuts: v.optional(v.boolean(), true),
  switches: v.optional(v.picklist(SWITCH_MODES), 'off'),
  switchSeconds: v.optional(v.picklist(SWITCH_SECONDS), 1.5),
});

export type Settings = v.InferOutput<typeof schema>;
export const DEFAULT_SETTINGS: Settings = v.getDefaults(schema);

/** Only what the player chose is stored, so the rest keeps following the system. */
export const settingsFormat: Format<Partial<Settings>> = {
  name: 'settings',
  version: 2,
  migrations: { 1: (chosen) => chosen },
  scope: 'player',
  schema: v.partial(schema),
};

/** The host's own choices, which a kiosk visit reads but never writes. */
export const deviceSettingsFormat: Format<Partial<Settings>> = {
  ...settingsFormat,
  scope: 'device',
};
