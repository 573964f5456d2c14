import { expect, test } from './app';

test('the GM makes it night, places and changes a lamp, and has a vehicle run dark', async ({ app, page }) => {
  await app.show(await app.create({ starter: 'crossroads' }));
  await app.settled();
  await expect(app.button(/^Lights off/)).toHaveCount(0);
  await app.button('Edit').click();
  await app.button('Night').click();
  await app.button('Rain').click();
  await expect.poll(() => app.state.scene.sky).toEqual({ time: 'night', weather: 'rain' });

  const lamp = () => app.state.featuresOf('lamp').find(({ centre }) => centre.x === 43.5 && centre.y === 31.5);
  await app.button('Lamp').click();
  await app.tap({ x: 43.5, y: 31.5 });
  await expect.poll(lamp).toMatchObject({ radius: 4 });
  await page.getByLabel('Colour').fill('#40a0ff');
  await expect.poll(lamp).toMatchObject({ colour: '#40a0ff' });
  await page.getByLabel('Switched off').check();
  await expect.poll(lamp).toMatchObject({ off: true });

  await app.button('Edit').focus();
  await page.keyboard.press('v');
  await app.tap(app.unit('bulwark').pose);
  await app.change('Switch lights off');
  await expect(page.getByRole('region', { name: 'Bulwark' })).toContainText('Lights off');
  await page.getByRole('button', { name: 'Lights on Free' }).click();
  await expect.poll(() => app.unit('bulwark').dark).toBeUndefined();
});
