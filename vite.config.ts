import { defineConfig } from 'vitest/config';

export default defineConfig({
  publicDir: false,
  build: { outDir: 'dist/app' },
  worker: { format: 'es' },
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/bench/**', 'test/browser/**'],
    // Only a hang should time out, however slow the machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
