import { rectangle } from '../../src/geometry/polygon';
import { newHazard } from '../../src/world/hazard';
import { expect, test } from './app';

test('the card tells of oil and mines on a path, and a vehicle drops what its form gives it', async ({ app, page }) => {
  await app.open('crossroads', 'bulwark');
  const { x, y } = app.unit('bulwark').pose;
  const band = (style, up, deep) => ({ ...newHazard(style, rectangle({ x, y: y - up }, deep, 3, 0)), id: style });
  await app.send({ type: 'build', put: [band('mines', 2.5, 2), band('oil', 8, 7)], erase: [] });
  await app.drag({ x, y }, { x: x + 1, y: y - 11 });
  await expect(app.plan).toContainText('Sets off a mine ×2');
  await expect(app.plan).toContainText(/Turns on oil: \d+% to pass/);
  await app.button('Cancel').click();
  await app.change('Edit sheet');
  await page.getByRole('spinbutton', { name: 'Oil slicks' }).fill('2');
  await page.keyboard.press('Tab');
  await app.button('Close').click();
  await app.button(/^Drop oil/).click();
  await expect(app.log).toContainText('Bulwark drops oil');
  await expect(page.getByText('1 unavailable: once a turn')).toBeVisible();
});
