export const nextTask = (delay = 0) => new Promise((resolve) => setTimeout(resolve, delay));

/** The first event of any of the types. */
export function nextEvent(dispatcher, ...types) {
  return new Promise((resolve) => {
    for (const type of types) dispatcher.addEventListener(type, resolve);
  });
}
