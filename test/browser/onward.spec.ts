import { expect, test } from './app';
import { Device } from './device';

test.use({ viewport: { width: 1366, height: 768 } });

test('the party leaves a map by its gate, races down a new road and arrives at the docks', async ({
  app,
  page,
  browser,
}) => {
  await app.open('crossroads', 'bulwark');
  const phone = await Device.phone(browser, await app.invitation(), 'Ann', ['Bulwark']);
  await app.button(/On the table$/).click();
  await app.button('New encounter').click();
  await page.getByLabel('Name', { exact: true }).fill('Docks');
  await app.button('Add to this table').click();
  await app.button('Back to the table').click();

  const party = app.state.all('unit').filter(({ side }) => side === 'party');
  const foes = app.state.all('unit').filter(({ side, hidden }) => side === 'foe' && !hidden);
  const outline = [
    [0, 0],
    [12, 0],
    [12, 12],
    [0, 12],
  ].map(([x, y]) => ({ x, y }));
  await app.send({
    type: 'area',
    change: { kind: 'put', area: { id: 'gate', name: 'North gate', outline, hidden: false } },
  });
  await app.button('Scene').click();
  await app.button('Lead on to').click();
  await page.getByRole('option', { name: 'A new chase' }).click();
  await app.button('Exit: Any edge').click();
  await page.getByRole('option', { name: 'North gate' }).click();
  await expect(app.button('Exit: North gate')).toBeVisible();
  for (const [n, { id }] of party.entries())
    await app.send({ type: 'place', unit: id, at: { x: 3 + 2 * n, y: 6, heading: 0 } });

  const card = page.getByRole('region', { name: 'The party leaves by North gate' });
  await expect(card.getByRole('checkbox', { name: foes[0].name }).first()).toBeChecked();
  await app.button('Onto the road').click();
  await expect(app.button('Open road On the table')).toBeVisible();
  await expect.poll(() => app.state.scene.name).toBe('Open road');
  expect(app.state.fight.order).toEqual(expect.arrayContaining(['bulwark', foes[0].id]));

  await app.button('Scene').click();
  await app.button('Lead on to').click();
  await page.getByRole('option', { name: 'Docks' }).click();
  await expect(app.button('Leads to: Docks')).toBeVisible();
  await expect(phone.body).not.toContainText('Docks');
  await app.button('Go on now…').click();
  await app.button('On to Docks').click();
  await expect(app.button('Docks On the table')).toBeVisible();
  await expect.poll(() => app.state.fight.order).toContain('bulwark');
  await app.caughtUp();
  await app.button(/^Undo/).click();
  await expect(app.button('Open road On the table')).toBeVisible();
  await phone.close();
});
