import { expect, test } from './app';
import { Device } from './device';

test('a round of Hab Block is played by dragging, with one move made on a phone', async ({ app, page, browser }) => {
  test.slow();
  await app.show(await app.create({ starter: 'hab-block' }));
  await expect(page.locator('.map-labels')).toContainText('Processional');
  const phone = await Device.phone(browser, await app.invitation(), 'Ann', ['Lancet']);

  const from = (id) => app.unit(id).pose;
  const turns = {
    async lancet() {
      await phone.drag(from('lancet'), { x: 40.5, y: 43.5 });
      await expect(page.locator('.map-labels')).toContainText('Martyrs’ Plaza · 2 zones');
      await phone.press('Confirm');
      await expect.poll(() => from('lancet')).toMatchObject({ x: 40.5, y: 43.5 });
    },
    async bastion() {
      await app.drag(from('bastion'), { x: 10, y: 36 });
      await expect(app.plan).toContainText('Rat Run is closed to vehicles.');
      await app.button('Cancel').click();
      await app.drag(from('bastion'), from('knuckles'));
      await expect(app.plan).toContainText('Deals 10 + SL');
      await app.button('Confirm Ram').click();
      await expect(app.log).toContainText('Bastion rams Knuckles');
    },
    async heron() {
      await app.button(/^Evade/).click();
      await expect(app.log).toContainText('Heron will evade as it moves');
      await app.drag(from('heron'), { x: 45.5, y: 50.5 });
      await app.button('Confirm').click();
      await expect(app.log).toContainText('Heron takes Evasive Manoeuvres');
    },
    async marshal() {
      await app.button(/^Attack/).click();
      await app.button(/^Grinder \d+% hit/).click();
      await app.button('Roll').click();
      await expect(app.log).toContainText('Marshal fires Rocket tube at Grinder');
    },
  };

  const played = [];
  while (app.state.fight.round === 1) {
    const { active } = app.state.fight;
    if (turns[active]) {
      await app.settled();
      await app.button('Show everyone').click();
      await app.settled();
      await turns[active]();
      played.push(active);
    }
    await page.keyboard.press('n');
    await expect.poll(() => app.state.fight.active).not.toBe(active);
    await expect(page.locator('[aria-current=true]')).toContainText(app.unit(app.state.fight.active).name);
  }
  expect(played.sort()).toEqual(Object.keys(turns).sort());
  await phone.close();
});
