// Ways to cut long work into steps, so that a tap between them is answered at once.

/** By a message, since a timer waits 4 ms or more, and a whole second in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

export async function nextPaint(): Promise<void> {
  await new Promise(requestAnimationFrame);
  await nextTask();
}

export async function runInTasks<T>(steps: Generator<void, T>): Promise<T> {
  let step = steps.next();
  while (!step.done) {
    await nextTask();
    step = steps.next();
  }
  return step.value;
}
