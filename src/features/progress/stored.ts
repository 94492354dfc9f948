import type { Stored } from '@/common/backup/declaration';
import { keepOwn } from '@/common/backup/mergeRules';
import { stampFormat } from './player/stampStore';

export const stored: Stored = { formats: [{ format: stampFormat, rule: keepOwn }] };
