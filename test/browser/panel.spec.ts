import { expect, test } from './app';

test.use({ viewport: { width: 1366, height: 768 } });

test('the panel folds what cannot be done, the log unfolds and undoes, and the form leaves the map in view', async ({
  app,
  page,
}) => {
  await app.open('crossroads', 'bulwark');
  const panel = page.getByRole('complementary', { name: 'Details' });
  await expect(panel.locator('.actions button:disabled')).toHaveCount(0);
  await expect(page.locator('.legend')).toContainText(/\d+ dm = \d+0 m/);

  await app.send({ type: 'roll', dice: '2d10+3', secret: false });
  const line = app.log.locator('summary').last();
  await expect(line).toContainText('2d10+3');
  await expect(app.log.locator('.arithmetic:visible')).toHaveCount(0);
  await line.press('Enter');
  await expect(app.log.locator('.arithmetic:visible')).toHaveCount(1);
  await page.keyboard.press('ArrowUp');
  await expect(app.log.locator('summary').nth(-2)).toBeFocused();
  await expect(app.plan).toBeHidden();

  await page.reload();
  await app.button(/^Take back: Roll/).click();
  await expect(app.log).not.toContainText('2d10+3');

  await app.button('Change').click();
  await page.keyboard.press('e');
  const form = page.getByRole('dialog', { name: 'Edit Bulwark' });
  await expect(form.getByRole('group', { name: 'Most used' }).getByLabel('Integrity lost')).toBeInViewport();
  await app.settled();
  const [x] = await app.pixel(app.unit('bulwark').pose);
  expect(x).toBeLessThan((await form.boundingBox()).x);
  await page.keyboard.type('commander fatigue');
  await form.getByLabel('Fatigue').fill('2');
  await page.keyboard.press('Escape');
  await expect(form).toBeHidden();
  await expect.poll(() => app.unit('bulwark').sheet.crew[2].state.fatigue).toBe(2);
  // This step writes no line, so no line may offer to take it back.
  await app.button('Never').click();
  await expect(app.button(/^Take back/)).toHaveCount(0);

  await app.button(/^End turn/).click();
  await expect.poll(() => app.state.fight.active).not.toBe('bulwark');
  await page.locator('.chip[title^=Bulwark]').click();
  await panel.getByText(/^\d+ unavailable: /).click();
  await expect(panel.getByRole('term').filter({ hasText: /^Attack$/ })).toBeVisible();
});
