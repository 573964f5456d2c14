/** `crypto.randomUUID` does not exist on plain http. */
export const randomId = (): string =>
  crypto
    .getRandomValues(new BigUint64Array(2))
    .reduce((a, b) => (a << 64n) | b)
    .toString(36);
