import { defineConfig } from 'vitest/config';
import { diceParserOnly, nodeEntries } from './scripts/build.js';
import { phoneChunk } from './scripts/chunks.js';

/** Long runs of random play and of mutated input. `npm run test:seeded` runs them. */
const SEEDED = ['test/**/*.fuzz.test.ts', 'test/**/{soak,mirror,contract,twin-tables,brute-force}.test.ts'];
/** These replace a module or a global, so they cannot share a process with the others. */
const MOCKING = ['test/server/pictures.test.ts', 'test/ui/forms/draft.test.ts'];

export default defineConfig({
  plugins: [nodeEntries, diceParserOnly],
  publicDir: false,
  // Vite lowers syntax and CSS to these, but adds no missing API. test/platforms.test.ts looks for those.
  build: {
    outDir: 'dist/app',
    target: ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'],
    // The download is held to its limit by a test.
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { output: { codeSplitting: { groups: [phoneChunk()] } } },
  },
  worker: { format: 'es', plugins: () => [diceParserOnly] },
  test: {
    // Only a hang should time out, however slow the machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Left alone, it keeps a core free, which on two cores is half of them.
    maxWorkers: '100%',
    // So that the tests have the dice parser as it is built.
    server: { deps: { inline: ['@dice-roller/rpg-dice-roller'] } },
    // Loading the rules afresh for each file would take longer than the tests do.
    projects: [
      {
        extends: true,
        test: { name: 'quick', include: ['test/**/*.test.ts'], exclude: [...SEEDED, ...MOCKING], isolate: false },
      },
      { extends: true, test: { name: 'mocking', include: MOCKING } },
      { extends: true, test: { name: 'seeded', include: SEEDED, isolate: false } },
    ],
  },
});
