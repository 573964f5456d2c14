import { expect, test } from './app';

// In Crossroads, Bulwark faces north up the main street, at Gun wagon. The Town hall hides Gun wagon from Wasp.

const tag = (page, name) => page.locator('.map-label.name', { hasText: name });

test('an attack is three taps, with its odds and the facing shown first', async ({ app, page }) => {
  await app.open('crossroads', 'bulwark');
  await app.send({ type: 'reactions', unit: 'gun-wagon', reactions: 'never' });
  const street = { x: 42.9, y: 27.2 };
  const [unlit] = await app.colourAt(street);
  await app.button(/^Attack/).click();
  // BS 35, +10 for a standard attack, +10 at a Slow target and +30 for Size 7.
  await expect(tag(page, 'Gun wagon')).toContainText('85% · front 14');
  await expect(tag(page, 'Raider truck')).toContainText('Behind House');
  await expect.poll(async () => (await app.colourAt(street))[0]).toBeGreaterThan(unlit + 15);
  await app.tap(app.unit('raider-truck').pose);
  await expect(app.button('Roll')).toBeDisabled();
  await app.tap(app.unit('gun-wagon').pose);
  await app.button('Roll').click();
  await expect(page.locator('.callout').first()).toContainText(/−\d+|Miss/);
  await expect(app.log).toContainText('Bulwark fires its Cannon at Gun wagon');
  await expect(page.locator('.recap')).toContainText('Bulwark fires its Cannon at Gun wagon');
});

test('the ghost shows its shots and who could fire on it', async ({ app, page }) => {
  await app.open('crossroads', 'bulwark');
  await app.drag(app.unit('bulwark').pose, { x: 42.5, y: 29.5 });
  await expect(tag(page, 'Outrider')).toContainText(/\d+% · front 6/);
  await expect(app.plan).toContainText(/Under fire from .*Outrider \(left\)/);
});

test('the sight tool names what is in the way', async ({ app, page }) => {
  await app.open('crossroads', 'bulwark');
  await app.button('Mark').click();
  await app.button('Sight').click();
  await app.drag(app.unit('wasp').pose, app.unit('gun-wagon').pose);
  await expect(page.locator('.map-labels')).toContainText(/Blocked.*Town hall/);
});

test('a fire shows on the token, and one of the crew fights it', async ({ app, page }) => {
  await app.open('crossroads', 'bulwark');
  await app.edit('bulwark', 'harm.burning', 1);
  await expect(tag(page, 'Bulwark')).toContainText('Burning');
  await app.button(/^Commander/).click();
  await app.button(/^Put out fire/).click();
  await expect(page.getByRole('button', { name: 'Commander 0 of 2 half actions' })).toBeVisible();
  await expect(app.log).toContainText(/Commander.*fire/);
});

test('after the fight, a repair shows its time and is rolled', async ({ app, page }) => {
  await app.open('crossroads', 'bulwark', [['bulwark', 'lost', 5]]);
  await app.send({ type: 'fight', on: false });
  await app.tap(app.unit('bulwark').pose);
  await app.button(/^Repair/).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('5 points to repair, listed at 5 h');
  await dialog.getByRole('button', { name: 'Repair' }).click();
  await expect(app.log).toContainText('repairs Bulwark: 5 points in');
  await expect.poll(() => app.unit('bulwark').sheet.lost).toBe(0);
});
