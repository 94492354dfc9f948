// A switch user cannot scroll, so text that is taller than the screen is shown a page at a time.

/** Pages overlap, so that a line which one cuts in two is whole on the next. */
const PAGE_SHARE = 0.75;

function scrollsItself(element: Element): boolean {
  const { overflowY } = getComputedStyle(element);
  return /auto|scroll/.test(overflowY) && element.scrollHeight > element.clientHeight;
}

/** The dialog or panel that scrolls the element, or else the page. */
function scrollerOf(element: Element): Element {
  const parent = element.parentElement;
  if (!parent) return element;
  return scrollsItself(parent) ? parent : scrollerOf(parent);
}

/** The edges of what can be read, less the room that the style sheet keeps for sticky bars. */
function viewOf(scroller: Element): { top: number; bottom: number } {
  const isPage = scroller === document.documentElement;
  const { top, bottom } = isPage
    ? { top: 0, bottom: innerHeight }
    : scroller.getBoundingClientRect();
  const { scrollPaddingTop, scrollPaddingBottom } = getComputedStyle(scroller);
  return {
    top: top + (parseFloat(scrollPaddingTop) || 0),
    bottom: bottom - (parseFloat(scrollPaddingBottom) || 0),
  };
}

/** Shows the whole element if it fits, and otherwise its beginning. */
export function showFirstPage(element: Element): void {
  const view = viewOf(scrollerOf(element));
  const fits = element.getBoundingClientRect().height <= view.bottom - view.top;
  element.scrollIntoView({ block: fits ? 'nearest' : 'start' });
}

/** Gives whether there was more of the element to show. */
export function showNextPage(element: Element): boolean {
  const scroller = scrollerOf(element);
  const view = viewOf(scroller);
  const { bottom } = element.getBoundingClientRect();
  const hidden = Math.floor(bottom - view.bottom);
  if (hidden <= 1) return false;

  scroller.scrollTop += Math.min(hidden, (view.bottom - view.top) * PAGE_SHARE);
  // The page may have ended, and a button in a sticky bar stays where it is.
  return bottom - element.getBoundingClientRect().bottom >= 1;
}
