import { defineConfig } from '@playwright/test';
import which from 'which';
import { INSECURE_HOST } from './test/browser/device';

// With neither the setting nor a Chromium on the PATH, Playwright uses the one from `npx playwright install chromium`.
const executablePath = [process.env.CHROMIUM, ...['chromium', 'chromium-browser'].map(onPath)].find(Boolean);

function onPath(name: string): string | undefined {
  return which.sync(name, { nothrow: true }) ?? undefined;
}

export default defineConfig({
  testDir: 'test/browser',
  projects: [
    { name: 'features', testMatch: '*.spec.ts', use: { actionTimeout: 60_000 } },
    { name: 'night', testMatch: '*.night.ts', timeout: 45 * 60_000, use: { actionTimeout: 30_000 } },
  ],
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    browserName: 'chromium',
    launchOptions: { executablePath, args: [`--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`] },
    screenshot: 'only-on-failure',
  },
});
