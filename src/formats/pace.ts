const SLICE_MS = 15;

/** For long work on the server's one thread: awaiting the result often lets live tables have their turn. */
export function pace(): () => Promise<void> {
  let since = Date.now();
  return async () => {
    if (Date.now() - since < SLICE_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    since = Date.now();
  };
}
