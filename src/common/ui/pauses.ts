// Ways to cut long work into steps, so that a tap between them is answered at once.

export function nextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

export function nextPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
