import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

// The tests run in a new Chromium on Linux, which has all of these. The type checker keeps out the language's own newer parts.

const SOURCES = ['src', 'scripts']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((file) => /\.(tsx?|js|css)$/.test(file))
  .map((file) => ({ file, code: readFileSync(file, 'utf8').replaceAll(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, '') }));

const filesWith = (pattern) => SOURCES.filter(({ code }) => pattern.test(code)).map(({ file }) => file);

test.each([
  /popover/i,
  /context\.(reset\(|filter\b|letterSpacing|fontStretch)/,
  /requestIdleCallback|checkVisibility|startViewTransition|AbortSignal\.any|URL\.(canParse|parse)\(/,
  /@starting-style|@scope|light-dark\(|anchor-name|\((from) (var|#)/,
])('nothing uses %s, which Safari 16.4 lacks', (pattern) => {
  expect(filesWith(pattern)).toEqual([]);
});

test('nothing uses rmSync or cpSync, which on Windows can fail on a path that is not ASCII', () => {
  expect(filesWith(/\b(rm|cp)Sync\b/)).toEqual([]);
});
