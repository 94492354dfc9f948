import { nextTick } from 'vue';

const NOT_TYPED_INTO = ['button', 'checkbox', 'file', 'radio', 'range', 'submit'];

export type TextBox = HTMLInputElement | HTMLTextAreaElement;

export function isTextBox(target: EventTarget | null): target is TextBox {
  if (target instanceof HTMLInputElement) return !NOT_TYPED_INTO.includes(target.type);
  return target instanceof HTMLTextAreaElement;
}

export function isControl(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('a, button, input, select, summary, textarea');
}

/** For a control that is about to disappear while it has the focus. */
export function focusHeading(): void {
  document.querySelector('h1')?.focus({ preventScroll: true });
}

/** Goes to the first field that is marked invalid, unfolding what hides it. Its error is read there. */
export async function focusFirstError(form: HTMLElement | null): Promise<void> {
  await nextTick();
  const field = form?.querySelector<HTMLElement>('[aria-invalid], [data-invalid]');
  field?.closest('details')?.toggleAttribute('open', true);
  field?.focus();
}

export function openDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);
}
