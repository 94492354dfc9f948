import { defineMessages } from '../i18n';
import en from './en.json';

/** Words the shell and the parts that features share. */
export const t = defineMessages('common/i18n', { en });
