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

const SMALLEST_PX = 14;
/** Another number of columns must make the type this much larger to be worth it. */
const WORTH_CHANGING = 1.08;

function fits(box: HTMLElement): boolean {
  const isTooWide = (part: Element): boolean => part.scrollWidth > part.clientWidth + 1;
  return (
    box.scrollHeight <= box.clientHeight && ![box, ...box.querySelectorAll('p')].some(isTooWide)
  );
}

function largestThatFits(box: HTMLElement, most: number): number {
  let [low, high] = [SMALLEST_PX, Math.floor(most)];
  while (low < high) {
    const size = Math.ceil((low + high) / 2);
    box.style.fontSize = `${size}px`;
    if (fits(box)) low = size;
    else high = size - 1;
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

    const tries = columns().map((count) => {
      box.style.setProperty('--columns', String(count));
      return { count, size: largestThatFits(box, box.clientHeight * largest) };
    });
    const best = tries.reduce((a, b) => (b.size > a.size * WORTH_CHANGING ? b : a));
    box.style.setProperty('--columns', String(best.count));
    box.style.fontSize = `${best.size}px`;
    if (fits(box)) return;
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
