import { useEventListener, useMutationObserver, useResizeObserver } from '@vueuse/core';
import { onMounted, type Ref } from 'vue';

interface Fitting {
  /** Off, the text keeps the size that its style sheet gives it. */
  isOn: () => boolean;
  /** The largest type, as a share of the box's height. */
  largest: number;
  /** The values of `--columns` to try, the most wanted first. */
  columns?: () => number[];
}

/** From 14 px up, by 4%. The browser sets up a font for each size, so there are few of them. */
const SIZES = Array.from({ length: 80 }, (_, step) => Math.round(14 * 1.04 ** step));
/** Another number of columns must allow this many sizes more to be worth it. */
const WORTH_CHANGING = 2;

function fits(box: HTMLElement): boolean {
  const isTooWide = (part: Element): boolean => part.scrollWidth > part.clientWidth + 1;
  const parts = [box, ...box.querySelectorAll('p, li')];
  return box.scrollHeight <= box.clientHeight && !parts.some(isTooWide);
}

function fitsAt(box: HTMLElement, step: number): boolean {
  box.style.fontSize = `${SIZES[step]}px`;
  return fits(box);
}

function largestStep(box: HTMLElement, low: number, high: number): number {
  while (low < high) {
    const step = Math.ceil((low + high) / 2);
    if (fitsAt(box, step)) low = step;
    else high = step - 1;
  }
  return low;
}

/**
 * Sets a box's text in the largest type that shows all of it. Where even the smallest does not,
 * the box gets `data-overflows`, and a place in the tab order so that it can be scrolled.
 */
export function useFittedType(
  element: Readonly<Ref<HTMLElement | null>>,
  { isOn, largest, columns = () => [1] }: Fitting,
): void {
  function fit(): void {
    const box = element.value;
    if (!box) return;
    for (const name of ['style', 'data-overflows', 'tabindex']) box.removeAttribute(name);
    if (!isOn()) return;

    const top = SIZES.filter((size) => size <= box.clientHeight * largest).length - 1;
    let best: { count: number; step: number } | undefined;
    for (const count of columns()) {
      box.style.setProperty('--columns', String(count));
      const least = best ? best.step + WORTH_CHANGING : 0;
      if (!best || (least <= top && fitsAt(box, least))) {
        best = { count, step: largestStep(box, least, top) };
      }
    }
    box.style.setProperty('--columns', String(best?.count));
    if (fitsAt(box, best?.step ?? 0)) return;
    box.toggleAttribute('data-overflows');
    box.tabIndex = 0;
  }

  // A frame later, or a change of layout would set the observer off again within its own callback.
  const fitSoon = (): number => requestAnimationFrame(fit);

  onMounted(fit);
  useResizeObserver(element, fitSoon);
  // The text changes with the question, and again when its TeX has been set.
  useMutationObserver(element, fit, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['class'],
  });
  useMutationObserver(document.documentElement, fit, { attributes: true });
  useEventListener(document.fonts, 'loadingdone', fit);
}
