const TOKEN = /"art":"picture:([0-9a-f]{64})/g;
const BACKDROP = /"backdrop":\{(?:[^{}]|\{[^{}]*\})*?"id":"([0-9a-f]{64})"/g;

/** The tokens and backdrops in some JSON, at any depth. A quotation mark in a user's text is escaped, so text cannot match. */
export const picturesIn = (json: string): string[] =>
  [...json.matchAll(TOKEN), ...json.matchAll(BACKDROP)].map(([, id]) => id as string);
