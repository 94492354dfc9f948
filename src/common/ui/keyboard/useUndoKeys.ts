import { onKeyStroke } from '@vueuse/core';
import { isTextBox, openDialog } from '../focus';

/** Ctrl+Z and Ctrl+Shift+Z, except in a text box, which has its own, or behind a dialog. */
export function useUndoKeys(step: (direction: 'undo' | 'redo') => unknown): void {
  onKeyStroke(['z', 'Z'], (event) => {
    if (!(event.ctrlKey || event.metaKey) || isTextBox(event.target) || openDialog()) return;
    event.preventDefault();
    step(event.shiftKey ? 'redo' : 'undo');
  });
}
