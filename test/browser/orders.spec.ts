import { expect, test } from './app';

test('a side’s new order leaves each unit its own target, until one is picked for all', async ({ app, page }) => {
  await app.open('crossroads', 'bulwark');
  const targets = { 'gun-wagon': 'bulwark', outrider: 'wasp', lookout: undefined };
  for (const [id, target] of Object.entries(targets))
    await app.send({ type: 'order', units: [id], order: { kind: 'attack', target } });
  const orders = () => Object.keys(targets).map((id) => app.unit(id).order);
  await app.button('Settings').click();
  await app.button('Autopilot').click();
  await expect(page.getByLabel('Target for All foes')).toHaveValue('mixed');
  await page.getByLabel('Autopilot for All foes').selectOption('ram');
  await expect.poll(orders).toEqual(Object.values(targets).map((target) => ({ kind: 'ram', target })));
  await page.getByLabel('Target for All foes').selectOption('Anyone');
  await expect.poll(orders).toEqual(Array(3).fill({ kind: 'ram' }));
});
