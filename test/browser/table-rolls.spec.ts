import { expect } from '@playwright/test';
import { test } from './app';

test('with no dice, the GM types initiative and deals an attack’s damage from its report', async ({ app, page }) => {
  const key = await app.create({ starter: 'getaway' });
  for (const dice of ['toHit', 'initiative'])
    await app.send({ type: 'edit', subject: { kind: 'house' }, path: [dice], value: '' });
  await app.edit('getaway-car', 'weapons', [{ name: 'Pistol', range: 80, arc: 360, points: 0 }]);
  await app.edit(
    'car-12',
    'tracks',
    ['Body', 'Tyres'].map((name) => ({ name, max: 10, lost: 0 })),
  );
  await app.show(key);

  await app.button(/^Initiative, delay/).click();
  await app.button('Type initiative…').click();
  await page.getByRole('spinbutton', { name: 'Getaway car' }).fill('30');
  await page.keyboard.press('Enter');
  await expect.poll(() => app.state.fight.active).toBe('getaway-car');

  await app.button(/^Attack/).click();
  await app.button(/^Car 12 .*strikes front/).click();
  await app.button('Attack').click();
  const ruling = page.getByRole('region', { name: 'For the table to roll' });
  await ruling.getByRole('button', { name: 'Damage Car 12' }).click();
  await page.keyboard.type('7');
  await page.getByRole('combobox', { name: 'Track' }).selectOption('Tyres');
  await app.button('Apply').click();
  // Its front armour is 2.
  await expect.poll(() => app.unit('car-12').sheet.tracks.map(({ lost }) => lost)).toEqual([0, 5]);
  await expect(ruling).toBeHidden();
});
