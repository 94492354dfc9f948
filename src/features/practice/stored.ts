import type { Stored } from '@/common/backup/declaration';
import { keepOwn } from '@/common/backup/mergeRules';
import { practiceFormat } from './sessionStore';

export const stored: Stored = { formats: [{ format: practiceFormat, rule: keepOwn }] };
