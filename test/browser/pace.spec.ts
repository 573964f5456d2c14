import { expect, test } from './app';
import { Device } from './device';

// The first tile runs from hex -19 to hex 19.
const ROUTE = { direction: 'south', length: 10, pitch: 40, guided: true };
const alone = (template) => ({ ...ROUTE, seed: 3, riders: [{ name: 'Solo', template }], pursuers: [] });

const started = (starter, setup) => (app) => app.create({ starter, setup });
const chase = started('own-chase', { ...alone('scout'), ground: 'road' });

/** From the form for a new encounter. */
async function anyGame(app) {
  const data = { table: null, rules: 'any-game', grid: 'pointy-hex', scale: 'dm', map: { kind: 'road', ...ROUTE } };
  const response = await app.page.request.post(`${app.server.origin}/api/encounters`, { data });
  const key = await app.watch((await response.json()).key);
  await app.send({ type: 'add', template: 'vehicle', side: 'party', at: { x: 0, y: 0, heading: 90 } });
  await expect.poll(() => app.state.all('unit').length).toBe(1);
  await app.edit(app.state.all('unit')[0].id, 'speed', 40);
  await app.send({ type: 'fight', on: true });
  return key;
}

async function seated(app, browser, open, x) {
  const key = await open(app);
  const [{ id }] = app.state.all('unit');
  await app.send({ type: 'place', unit: id, at: { x, y: 0, heading: 90 } });
  await app.show(key);
  const invitation = await app.invitation();
  const phone = await Device.phone(browser, invitation, 'Ann', [app.unit(id).name]);
  return { phone, id, at: () => app.unit(id).pose.x };
}

// Each is a vehicle, where it starts, and the hexes of its mandatory move and of one that it steers.
// biome-ignore format: a table
const RACES = [
  ['Road chase',   chase,                                    -19, 10, 5],
  ['Speed bands',  started('own-race', alone('bike')),       -8,  0,  0],
  ['Damage track', started('own-pursuit', alone('bike')),    0,   0,  5],
  ['Any game',     anyGame,                                  -3,  0,  8],
];

for (const [rules, open, start, mandatory, steered] of RACES)
  test(`${rules}: an Activation is one drag and one tap, and a new tile adds two taps`, async ({ app, browser }) => {
    const { phone, id, at } = await seated(app, browser, open, start);
    const far = steered || app.unit(id).sheet.motion.distance;
    const ahead = () => phone.drag({ x: at(), y: 0 }, { x: at() + far, y: 0 });
    // The chase itself waits to be set off.
    if (mandatory) await phone.press(/^Drive \d/);
    await expect.poll(at).toBe(start + mandatory);

    await ahead();
    await phone.press('Confirm and end turn');
    await expect.poll(() => [app.state.fight.round, at()]).toEqual([2, start + far + 2 * mandatory]);

    await app.send({ type: 'place', unit: id, at: { x: 17, y: 0, heading: 90 } });
    await expect.poll(at).toBe(17);
    await ahead();
    await phone.press('Confirm and end turn');
    await expect.poll(() => app.state.get('prompt')?.question.kind).toBe('tile');
    // Whoever picks, the phone has one tap at most for any tile, and one for the rest of the move.
    while (app.state.get('prompt')) {
      const { id: asked, unit } = app.state.get('prompt');
      const lay = unit ? phone.button(/^Lay /).last() : app.button('Lay this tile');
      await lay.click();
      await expect.poll(() => app.state.get('prompt')?.id).not.toBe(asked);
    }
    await expect(phone.button('Confirm and end turn')).toBeEnabled();
    await phone.press('Confirm and end turn');
    await expect.poll(() => app.state.fight.round).toBe(3);
    await phone.close();
  });

test('a mandatory move waits as the chase opens, after an Undo, and for a player who asks', async ({
  app,
  browser,
}) => {
  const { phone, at } = await seated(app, browser, chase, -19);
  const waits = async (x) => {
    await expect(phone.button('Drive 10 hexes')).toHaveAttribute('data-counting', 'false');
    await phone.page.waitForTimeout(2000);
    expect(at()).toBe(x);
  };
  await waits(-19);
  await phone.press('Drive 10 hexes');
  await phone.press('End turn');
  await expect.poll(at).toBe(1);
  await app.caughtUp();
  await app.button('Undo').click();
  await waits(-9);

  await phone.page.getByLabel('Always ask before a mandatory move').check();
  await phone.press('Drive 10 hexes');
  await phone.press('End turn');
  await waits(1);
  await phone.close();
});
