import { defineMessages } from '@/common/i18n/i18n';
import en from './en.json';
import ko from './ko.json';

export const t = defineMessages('scanner', { en, ko });
