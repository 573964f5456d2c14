import type { Locator } from '@playwright/test';
import { expect, test } from '../app';

// Toll Run, built from nothing as a GM would. The keyboard is used only to type into fields.

test.use({ viewport: { width: 1366, height: 768 }, contextOptions: { reducedMotion: 'reduce' } });

test('Toll Run is built backstage from a generated highway', async ({ app, page }) => {
  const counts = { presses: 0, drags: 0, fields: 0, letters: 0 };
  const stages = {};
  const press = async (target: string | RegExp | Locator) => {
    counts.presses++;
    await (typeof target === 'string' || target instanceof RegExp ? app.button(target).last() : target).click();
  };
  const choose = (name) => press(page.getByRole('option', { name }).first());
  const select = async (label, option) => {
    counts.presses += 2;
    await page.getByRole('combobox', { name: label }).selectOption(option);
  };
  const tap = async (x, y) => {
    counts.presses++;
    await app.tap({ x, y });
  };
  const drag = async ([x, y], [toX, toY]) => {
    counts.drags++;
    await app.drag({ x, y }, { x: toX, y: toY });
  };
  /** Without a field, it types where the focus has been put. */
  const type = async (text, field?: Locator) => {
    if (field) await press(field);
    await expect(page.locator(':is(input, textarea):focus')).toBeVisible();
    counts.fields++;
    counts.letters += text.length;
    await page.locator(':focus').fill(text);
  };
  const enter = async (text, field?: Locator) => {
    await type(text, field);
    await page.keyboard.press('Enter');
  };
  const photograph = (name) => page.screenshot({ path: test.info().outputPath(`${name}.png`) });
  const stage = async (name, steps) => {
    const before = { ...counts };
    await test.step(name, steps);
    stages[name] = Object.fromEntries(Object.entries(counts).map(([key, count]) => [key, count - before[key]]));
    await photograph(`${Object.keys(stages).length + 10} ${name}`);
  };
  const add = async (design, x, y) => {
    await press(page.getByRole('region', { name: 'Ready-made units' }).getByRole('button', { name: design }));
    await tap(x, y);
  };
  const addTo = (side) => press(page.getByRole('group', { name: 'Add to' }).getByRole('button', { name: side }));
  const sides = page.getByRole('region', { name: 'Sides' });

  await page.goto(app.server.hostLink);
  await expect(app.button('Toll Run')).toBeEnabled();
  await page.screenshot({ path: test.info().outputPath('10 home.png'), fullPage: true });
  await stage('A table', async () => {
    await press(/^New encounter/);
    await press('Start the table');
    await expect(app.canvas).toHaveAttribute('data-viewport');
    await app.watch(page.url().split('#key=')[1]);
  });
  await stage('The highway', async () => {
    await press(/On the table$/);
    await press('New encounter');
    await type('Toll Run', page.getByLabel('Name', { exact: true }).last());
    await select('Style', 'Highway');
    await type('7', page.getByLabel('Seed'));
    await type('100', page.getByLabel('Width'));
    await press('Add to this table');
    await expect(app.button('Toll Run Backstage')).toBeVisible();
    await app.settled();
  });
  await stage('Sides', async () => {
    await enter('Raiders', sides.getByLabel('Name').nth(1));
    await expect(sides).toContainText('hostile toRaiders');
    await press('Add a side');
    await choose(/^Police, hostile to Party, Raiders/);
  });
  await stage('The party', async () => {
    await press('Add');
    await addTo('Party');
    await add(/^Road hauler/, 12.5, 25.5);
    await add(/^Carrier/, 18.5, 24.5);
    await add(/^Skimmer/, 18.5, 27.5);
  });
  await stage('Raiders, police and traffic', async () => {
    await addTo('Raiders');
    await add(/^Gun pickup/, 69.5, 6.5);
    await add(/^Ram truck/, 69.5, 40.5);
    await addTo('Police');
    await add(/^Gun pickup/, 88.5, 17.5);
    await addTo('Neutral');
    await press(page.getByRole('checkbox', { name: /^Traffic/ }));
    for (const [x, y] of [
      [30.5, 26.5],
      [52.5, 17.5],
      [80.5, 16.5],
    ])
      await add(/^Saloon car/, x, y);
    await add(/^Battle bus/, 44.5, 25.5);
  });
  await stage('The wave’s units', async () => {
    await addTo('Raiders');
    await press(page.getByLabel('Hidden from players'));
    await add(/^Dune buggy/, 16.5, 37.5);
    await add(/^Scout bike/, 15.5, 42.5);
    await press('Place');
  });
  await stage('Naming the tanker', async () => {
    await tap(12.5, 25.5);
    await press('Rename');
    await photograph('renaming');
    await enter('Tanker');
    await expect(page.getByRole('heading', { name: 'Tanker' })).toBeVisible();
  });
  await stage('Goals', async () => {
    await press('Scene');
    await press('Add a goal');
    await photograph('examples');
    await choose('Party wins when Tanker reaches an area by round 8');
    await press('Area: an area');
    await choose('Draw a new area…');
    await photograph('drawing');
    await drag([92, 22], [98, 29]);
    await enter('East gate');
    await press('Add a goal');
    await choose('Raiders win when Tanker is taken out');
  });
  await stage('The wave’s event', async () => {
    await press('Bring on in round 3');
    await enter('Engines behind you.');
  });
  await stage('Ground', async () => {
    await press('Edit');
    await press('Ground');
    await press('Mud');
    await drag([50, 23], [56, 28]);
    await press('Oil');
    await drag([36, 23], [40, 27]);
    await press('Mines');
    await drag([76, 25], [80, 31]);
    await press(page.getByLabel('Hidden from players'));
  });
  await stage('Try it', async () => {
    await press('Scene');
    await press('Play it 100 times');
    await expect(page.getByRole('region', { name: 'Try it' })).toContainText(/Party wins \d+% of ([3-9]|\d\d+) runs/, {
      timeout: 120_000,
    });
  });
  // Waiting for all the runs would try nothing more.
  await app.button('Stop').click();
  await stage('Show to players', async () => {
    await press(/^Show to players/);
    await photograph('show');
    await press('Show it');
    await expect(app.button('Toll Run On the table')).toBeVisible();
    await press('Start the fight');
    await expect(page.getByRole('region', { name: 'Goals' })).toContainText('Get Tanker to East gate · round 1 of 8');
    await app.settled();
  });
  console.table({ ...stages, 'In all': counts });

  const idOf = (name) => app.state.all('unit').find((unit) => unit.name === name).id;
  const [tanker, wave] = [{ kind: 'unit', id: idOf('Tanker') }, ['Dune buggy', 'Scout bike'].map(idOf)];
  const script = app.state.get('script');
  expect(script.groups[0].units.toSorted()).toEqual(wave.toSorted());
  expect(script).toMatchObject({
    goals: [
      { side: 'party', who: tanker, feat: { kind: 'reaches' }, byRound: 8 },
      { side: 'foe', who: tanker, feat: { kind: 'put-out' } },
    ],
    events: [{ when: { round: 3 }, effects: [{ what: { id: script.groups[0].id } }, { text: 'Engines behind you.' }] }],
  });
  expect(app.state.sides[3]).toMatchObject({ name: 'Police', hostileTo: ['party', 'foe'] });
  expect(app.state.all('unit')).toHaveLength(12);
  expect(app.state.all('unit').filter(({ order }) => order?.kind === 'traffic')).toHaveLength(4);
  expect(app.state.featuresOf('hazard').filter(({ hidden }) => hidden)).toMatchObject([{ style: 'mines' }]);
});
