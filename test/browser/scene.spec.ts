import { expect, test } from './app';

test.use({ viewport: { width: 1366, height: 768 } });

test('the GM writes two goals and an event in a few presses', async ({ app, page }) => {
  const key = await app.create({ starter: 'crossroads' });
  await app.send({ type: 'fight', on: false });
  const wave = app.state.all('unit').filter(({ side }) => side === 'foe');
  await app.send({ type: 'hide-group', units: wave.map(({ id }) => id), hidden: true });
  await app.show(key);
  await app.settled();
  await page.evaluate(() => {
    window.presses = 0;
    addEventListener('pointerdown', () => window.presses++, true);
  });
  const presses = () => page.evaluate(() => window.presses);
  const choose = (name) => page.getByRole('option', { name }).click();
  const write = async (text) => {
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  };
  const script = () => app.state.get('script');
  const { pose } = app.unit('bulwark');

  await app.tap(pose);
  await app.button('Scene').click();
  await app.button('Add a goal').click();
  await choose('Party wins when Bulwark reaches an area by round 8');
  await expect(page.getByRole('group', { name: 'Goal 1' })).toContainText('Choose an area.');
  await app.button('Area: an area').click();
  await choose('Draw a new area…');
  await app.drag({ x: pose.x + 4, y: pose.y - 2 }, { x: pose.x + 7, y: pose.y + 2 });
  await expect(page.getByLabel('Name of the new area')).toBeFocused();
  await write('East gate');
  await expect(app.button('Area: East gate')).toBeVisible();
  await app.button('Add a goal').click();
  await choose('Foes win when Bulwark is taken out');
  expect(await presses()).toBe(9);

  await app.tap(wave[0].pose);
  await page.keyboard.down('Shift');
  for (const unit of wave.slice(1)) await app.tap(unit.pose);
  await page.keyboard.up('Shift');
  await app.button('Name as a group').click();
  await write('Second wave');
  await app.button('Scene').click();
  await app.button('Add an event').click();
  await choose('At the start of round 3, reveal Second wave and say');
  await write('Engines behind you.');
  expect(await presses()).toBe(9 + wave.length + 4);

  await expect(page.locator('.map-label.secret')).toHaveText('Second waveround 3');
  await expect.poll(() => script().events[0]?.effects[1].text).toBe('Engines behind you.');
  const who = { kind: 'unit', id: 'bulwark' };
  expect(script()).toMatchObject({
    groups: [{ name: 'Second wave', units: wave.map(({ id }) => id) }],
    goals: [
      { side: 'party', result: 'wins', who, feat: { kind: 'reaches', area: app.state.all('area')[0].id }, byRound: 8 },
      { side: 'foe', result: 'wins', who, feat: { kind: 'put-out' } },
    ],
    events: [
      { when: { kind: 'round', round: 3 }, effects: [{ what: { id: script().groups[0].id } }, { kind: 'say' }] },
    ],
  });

  // A name is picked on the map, and one Undo takes that back.
  const second = page.getByRole('group', { name: 'Goal 2' });
  await second.getByRole('button', { name: 'Who: Bulwark' }).click();
  await app.tap(wave[0].pose);
  await expect.poll(() => script().goals[1].who.id).toBe(wave[0].id);
  await app.caughtUp();
  await app.button('Undo').click();
  await expect(second).toContainText('Bulwark');
});
