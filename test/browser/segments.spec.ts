import { expect, test } from './app';
import { Device } from './device';

const from = ({ pose }, east, south) => ({ x: pose.x + (east * Math.sqrt(3)) / 2, y: pose.y + south });

const quick = (amount) => [{ label: 'Ready', amount, roll: 'initiative', once: true }];

test('a round of Ridge is played by dragging, with an aircraft flown from a phone', async ({ app, page, browser }) => {
  test.slow();
  const key = await app.create({ starter: 'ridge' });
  for (const unit of ['sparrow', 'anvil', 'jackal', 'shrike']) await app.send({ type: 'remove', unit });
  await app.send({ type: 'fight', on: false });
  for (const [id, amount] of [
    ['halberd', 9],
    ['swift', -7],
    ['ogre', -7],
    ['basilisk', -7],
  ])
    await app.edit(id, 'modifiers', quick(amount));
  await app.edit('halberd', 'crew.0.gunnery', 8);
  await app.send({ type: 'fight', on: true });
  await app.show(key);
  const phone = await Device.phone(browser, await app.invitation(), 'Ann', ['Swift']);

  // Halberd walks into the pass, and calls a shot on Basilisk's tracks.
  await app.settled();
  const pass = from(app.unit('halberd'), 6, 1);
  await app.drag(app.unit('halberd').pose, pass);
  await expect(app.plan).toContainText('Under fire from');
  await app.button('Confirm').click();
  await expect.poll(() => app.unit('halberd').pose.x).toBeCloseTo(pass.x);
  await app.button(/^Attack/).click();
  await app.button('Called shot').click();
  await app.button(/^Basilisk \d+% for 11/).click();
  await app.button('Roll').click();
  await app.button(/^Tracks/).click();
  await expect(app.log).toContainText('Cannon strikes segment 3 of Basilisk');
  await app.settled();
  await app.tap(app.unit('basilisk').pose);
  const struck = page.getByRole('listitem', { name: 'Segment 3' });
  await expect(struck).toContainText('26/37');
  await expect(struck.locator('s')).toHaveText('Tracks');

  const endTurn = async () => {
    const { active } = app.state.fight;
    await app.button(/^End turn/).click();
    await expect.poll(() => app.state.fight.active).not.toBe(active);
  };
  while (app.state.fight.active !== 'swift') await endTurn();
  await expect(phone.body).toContainText('Your turn');
  const stop = from(app.unit('swift'), 0, 6);
  await phone.drag(app.unit('swift').pose, stop);
  await phone.press('Confirm');
  await expect.poll(() => app.unit('swift').pose.y).toBeCloseTo(stop.y);
  await phone.press(/^End turn/);
  await expect.poll(() => app.state.fight.active).not.toBe('swift');
  while (app.state.fight.round === 1) await endTurn();
  expect(app.unit('swift').sheet.state.flight).toBe('flying');
  await phone.close();
});

test('the builder holds a design through its illegal states, and stores it once it is legal', async ({ app, page }) => {
  await app.show(await app.create({ starter: 'ridge' }));
  await app.settled();
  await app.tap(app.unit('halberd').pose);
  await app.change('Edit sheet');
  const design = page.getByRole('complementary', { name: 'The design' });
  await page.getByLabel('Tonnage').fill('50');
  await expect(design).toContainText('6 × 50 HP');
  await page.getByLabel('Tonnage').press('Tab');
  await expect.poll(() => app.unit('halberd').sheet.tonnage).toBe(50);

  await page.getByLabel('Type', { exact: true }).selectOption('Armoured Fighting Vehicle');
  await expect(design).toContainText(/Not saved yet.*MOA equipment \(Arms\).*MOA equipment \(Legs\)/);
  await page.reload();
  await page.locator('.chip[title=Halberd]').click();
  await app.change('Edit sheet');
  await page.getByLabel('Add to Equipment').selectOption('Tracks');
  await app.button('Remove no. 4 from Equipment').click();
  await expect(design).not.toContainText('Legs');
  expect(app.unit('halberd').sheet.type).toBe('moa');

  await app.button('Remove no. 2 from Equipment').click();
  await expect(design).toContainText('Legal, and saved');
  await expect.poll(() => app.unit('halberd').sheet.type).toBe('afv');
  expect(app.unit('halberd').sheet.equipment.map(({ name }) => name)).toEqual(['Cockpit', 'Fire control', 'Tracks']);
});
