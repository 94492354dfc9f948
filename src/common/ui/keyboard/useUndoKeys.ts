import { onKeyStroke } from '@vueuse/core';
import { isTextBox, openDialog } from '../focus';
import { keyOf } from './keyOf';

/** Ctrl+Z and Ctrl+Shift+Z, except in a text box, which has its own, or behind a dialog. */
export function useUndoKeys(step: (direction: 'undo' | 'redo') => unknown): void {
  const isZ = (event: KeyboardEvent): boolean => /^z$/i.test(keyOf(event));
  onKeyStroke(isZ, (event) => {
    if (!(event.ctrlKey || event.metaKey) || isTextBox(event.target) || openDialog()) return;
    event.preventDefault();
    step(event.shiftKey ? 'redo' : 'undo');
  });
}
