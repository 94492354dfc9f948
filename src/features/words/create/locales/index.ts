import { defineMessages } from '@/common/i18n/i18n';
import en from './en.json';

/** Apart from Word Quest's own messages, because the map maker is an offline pack of its own. */
export const t = defineMessages('features/words/create', { en });
