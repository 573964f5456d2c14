import { expect, test } from './app';

const chip = (page, id) => page.locator(`.chip[data-unit="${id}"]`);
const shown = (page) => page.locator('.chip').evaluateAll((chips) => chips.map(({ dataset }) => dataset.unit));

test('a new place in the order takes one drag, or one key', async ({ app, page }) => {
  await app.open('crossroads', 'bulwark');
  const [a, b, c, d, ...rest] = await shown(page);
  const { width, height } = await chip(page, a).boundingBox();
  await chip(page, d).dragTo(chip(page, a), { targetPosition: { x: width - 4, y: height / 2 } });
  await expect.poll(() => shown(page)).toEqual([a, d, b, c, ...rest]);
  await expect(chip(page, a)).toHaveAttribute('aria-pressed', 'true');

  await chip(page, a).focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Shift+ArrowRight');
  await expect.poll(() => shown(page)).toEqual([a, b, d, c, ...rest]);
  await expect(chip(page, d)).toBeFocused();

  await chip(page, c).click({ button: 'right' });
  await app.button('Allow a free move').click();
  await expect(chip(page, c)).toContainText('Free move');
  await app.button('Cancel free move').click();
  await expect(chip(page, a)).toHaveAttribute('aria-current', 'true');
});
