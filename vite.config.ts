import { defineConfig } from 'vitest/config';
import { nodeEntries } from './scripts/build.js';

export default defineConfig({
  plugins: [nodeEntries],
  publicDir: false,
  // Vite lowers syntax and CSS to these, but adds no missing API. test/platforms.test.ts looks for those.
  build: { outDir: 'dist/app', target: ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'] },
  worker: { format: 'es' },
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/bench/**', 'test/browser/**'],
    // Only a hang should time out, however slow the machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
