import { expect, test } from './app';
import { Device } from './device';

test('a gunner on a small phone aims a blast, which every screen shows, while the driver moves', async ({
  app,
  browser,
}) => {
  await app.open('crossroads', 'bulwark', [['bulwark', 'hardpoints.0.weapon.blast', 30]]);
  const { x, y } = app.unit('bulwark').pose;
  await app.send({ type: 'place', unit: 'gun-wagon', at: { x: x + 1, y: y - 12, heading: 180 } });
  await app.send({ type: 'place', unit: 'wasp', at: { x: x - 1, y: y - 13, heading: 0 } });
  const invitation = await app.invitation();
  const television = await Device.television(browser, await app.screenLink());
  const gunner = await Device.phone(browser, invitation, 'Bo', ['Gunner']);
  await gunner.page.setViewportSize({ width: 360, height: 640 });
  await expect(gunner.page.locator('.actions > button').first()).toHaveText(/Attack/);
  await expect(gunner.button(/^Attack/)).toBeInViewport({ ratio: 1 });

  await gunner.press(/^Attack/);
  await gunner.press(/^Gun wagon/);
  const caught = ({ page }) => page.getByRole('note', { name: 'In the area' });
  for (const screen of [gunner, television])
    await expect(caught(screen)).toHaveText('Catches Wasp (friend), Gun wagon');
  await expect(gunner.button(/^Cannon/)).toContainText('1 of 1');

  await app.drag({ x, y }, { x, y: y - 10 });
  await app.button('Confirm').click();
  const all = 'Catches Bulwark (the shooter), Wasp (friend), Gun wagon';
  for (const screen of [gunner, television]) await expect(caught(screen)).toHaveText(all);
  await expect(caught(gunner)).toBeInViewport({ ratio: 1 });
  await app.button(/^Attack/).click();
  await app.button(/^Gun wagon \d+%/).click();
  await expect(caught(app)).toHaveText(all);
  for (const device of [television, gunner]) await device.close();
});
