import { door, numbered, prop, wall } from '../../src/world/scenery';
import { expect, test } from './app';
import { Device } from './device';

test('a player opens a door that the GM has unlocked, and shoots the fuel beyond it', async ({ app, browser }) => {
  await app.open('hab-block', 'marshal', [['marshal', 'crew.0.weapons.0.damage', 20]]);
  const { x, y } = app.unit('marshal').pose;
  const [gate, fuel] = [
    { x: x + 0.8, y },
    { x: x + 8, y },
  ];
  const scenery = numbered([
    ...wall('brick', 'm', [gate.x, y - 4], [gate.x, y - 1]),
    ...wall('brick', 'm', [gate.x, y + 1], [gate.x, y + 4]),
    { ...door([gate.x, y - 1], [gate.x, y + 1]), locked: true },
    prop('fuel', [fuel.x, y], 2),
    prop('fuel', [fuel.x + 3, y + 2], 2),
  ]);
  await app.send({ type: 'build', put: scenery.map((each) => ({ ...each, id: `new-${each.id}` })), erase: [] });
  const phone = await Device.phone(browser, await app.invitation(), 'Bo', ['Marshal']);

  await phone.press(/^Open Door/);
  await expect(app.log).toContainText('Locked');
  await app.tap({ x: gate.x, y: y + 0.55 });
  await app.page.getByRole('checkbox', { name: 'Secret' }).click();
  await expect(phone.button(/^Open Door/)).toBeHidden();
  await app.button('Open it').click();
  await expect(phone.button(/^Shut Door/)).toBeVisible();

  await phone.press(/^Attack/);
  await phone.tap(fuel);
  await expect(phone.button(/^Fuel barrels \d+% · sets it off/)).toBeInViewport();
  await phone.press('Roll');
  await expect(app.log).toContainText('attacks Fuel barrels');
  await phone.close();
});
