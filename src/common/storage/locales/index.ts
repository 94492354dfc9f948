import { defineMessages } from '@/common/i18n/i18n';
import en from './en.json';

export const t = defineMessages('common/storage', { en });
