import { ref } from 'vue';

/** Whether the page has been touched. A mouse, keys, switches and screen readers do not count. */
export const isTouched = ref(false);

export function noteTouch({ pointerType }: PointerEvent): void {
  if (pointerType === 'touch') isTouched.value = true;
}
