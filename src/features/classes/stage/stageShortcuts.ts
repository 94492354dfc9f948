import { t } from '@/common/ui/keyboard/locales';
import type { ShortcutRow } from '@/common/ui/screen/screenStore';

/** The stage's own keys, for a screen's list of shortcuts. */
export function stageShortcuts(): ShortcutRow[] {
  return (['readAloud', 'stopReading'] as const).map((name) => ({
    keys: t(`help.${name}.keys`),
    action: t(`help.${name}.action`),
  }));
}
