/** Long work that yields often, so that a server can let other tables play in between. */
export type Sliced<Result> = Generator<void, Result>;

export function allAtOnce<Result>(work: Sliced<Result>): Result {
  let slice = work.next();
  while (!slice.done) slice = work.next();
  return slice.value;
}
