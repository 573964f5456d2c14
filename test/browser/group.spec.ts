import { expect, test } from './app';

test.use({ viewport: { width: 1366, height: 768 } });

test('the GM boxes two foes, moves them together, and pastes them here and in a new encounter', async ({
  app,
  page,
}) => {
  await app.open('crossroads', 'bulwark');
  await app.settled();
  const panel = page.getByRole('region', { name: 'Selected units' });
  const placesOf = (ids) => ids.map((id) => [app.unit(id).pose.x, app.unit(id).pose.y]);
  const pair = ['gun-wagon', 'lookout'];
  const known = app.state.all('unit').map(({ id }) => id);

  await page.keyboard.down('Shift');
  await app.drag({ x: 44, y: 26.5 }, { x: 37.5, y: 20.8 });
  await page.keyboard.up('Shift');
  await expect(panel.getByRole('listitem')).toHaveText(['Gun wagon', 'Lookout']);

  await app.drag({ x: 41.5, y: 21.5 }, { x: 43.5, y: 24.5 });
  await expect
    .poll(() => placesOf(pair))
    .toEqual([
      [43.5, 24.5],
      [41.5, 27.5],
    ]);
  await app.caughtUp();

  await page.keyboard.press('Control+c');
  await page.mouse.move(...(await app.pixel({ x: 42.5, y: 32.5 })));
  await page.keyboard.press('Control+v');
  await expect(panel.getByRole('listitem')).toHaveText(['Gun wagon 2', 'Lookout 2']);
  await app.caughtUp();
  const copies = () => app.state.all('unit').filter(({ id }) => !known.includes(id));
  await expect
    .poll(() => placesOf(copies().map(({ id }) => id)).sort())
    .toEqual([
      [41.5, 33.5],
      [43.5, 30.5],
    ]);

  await page.keyboard.press('Control+z');
  await expect.poll(copies).toEqual([]);
  await app.caughtUp();
  await page.keyboard.press('Control+z');
  await expect
    .poll(() => placesOf(pair))
    .toEqual([
      [41.5, 21.5],
      [39.5, 24.5],
    ]);

  await app.button(/On the table$/).click();
  await app.button('New encounter').click();
  await app.button('Add to this table').click();
  await app.button('Paste 2 units').click();
  await app.canvas.click();
  await expect(panel.getByRole('listitem')).toHaveText(['Gun wagon', 'Lookout']);
});
