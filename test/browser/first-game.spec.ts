import { expect, test } from './app';

test.use({ hints: true, viewport: { width: 1366, height: 768 }, reducedMotion: 'reduce' });

test('the hints lead from the home page through a whole turn to the invitation, by keyboard alone', async ({
  app,
  page,
}) => {
  const hint = page.getByRole('region', { name: 'Hint' });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (button) => {
    await expect(button).toBeEnabled();
    while (!(await button.evaluate((element) => element === document.activeElement))) await press('Tab');
  };
  await page.route('**/api/tables', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), seed: 3 } }),
  );
  await page.goto(app.server.hostLink);
  await expect(hint).toContainText('New here?');
  await tabTo(app.button('Hab Block'));
  await press('Enter');
  await expect(hint).toContainText('Drag Lancet');
  await app.watch(page.url().split('#key=')[1]);

  const { x } = app.unit('lancet').pose;
  await press('Shift+ArrowRight', 'Shift+ArrowRight');
  await expect(hint).toContainText('until you Confirm');
  await press('Enter');
  await expect.poll(() => app.unit('lancet').pose.x).toBeCloseTo(x + 10, 0);
  await expect(hint).toContainText('Finish the turn');
  await expect(app.button(/^Ram/)).toBeHidden();
  await press('1');
  await expect(app.button('Roll')).toBeEnabled();
  await press('Enter');
  await expect(app.log).toContainText('Lancet fires');
  await press('n');
  await expect.poll(() => app.state.fight.active).not.toBe('lancet');

  await press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard' })).toContainText('End the turn');
  await press('Escape');
  await tabTo(app.button('Show the invitation'));
  await press('Enter');
  await expect(page.getByRole('link', { name: 'Invitation' })).toBeVisible();
  await expect(page.locator('.hint-card')).toHaveCount(0);
  await page.reload();
  await expect(app.canvas).toHaveAttribute('data-viewport');
  await expect(hint).toHaveCount(0);
});

test('a key that is pressed the moment that the screen appears is not lost', async ({ app, page }) => {
  await page.addInitScript(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('.gm-screen')) return;
      observer.disconnect();
      dispatchEvent(new KeyboardEvent('keydown', { key: '?' }));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  await app.show(await app.create({ starter: 'hab-block' }));
  await expect(page.getByRole('dialog', { name: 'Keyboard' })).toBeVisible();
});

test('the autopilot goes first, and takes nothing away from a GM who is typing', async ({ app, page }) => {
  await app.open('scrapyard', 'hyena');
  await app.change('Edit sheet');
  const name = page.getByRole('dialog').getByLabel('Name').first();
  await name.fill('Half typ');
  await app.autopilot(true);
  await expect(page.locator('.hint-card')).toContainText('The autopilot plays Hyena');
  await expect
    .poll(
      async () => {
        const prompt = app.state.get('prompt');
        if (prompt && !app.unit(prompt.unit).order)
          await app.send({ type: 'answer', prompt: prompt.id, answer: { option: prompt.question.options[0].id } });
        return app.state.fight.active;
      },
      { timeout: 40_000 },
    )
    .not.toBe('hyena');
  await app.autopilot(false);
  await expect(page.locator('.chip[aria-current=true]')).not.toContainText('Hyena');
  await expect(name).toBeFocused();
  await expect(name).toHaveValue('Half typ');

  await app.button('Close').click();
  await app.button(/^Back to .*turn$/).click();
  await expect(page.getByRole('heading', { name: app.unit(app.state.fight.active).name, exact: true })).toBeVisible();
  await app.button('No more hints').click();
  await expect(page.locator('.hint-card')).toHaveCount(0);
  await app.button(/On the table$/).click();
  await expect(page.getByRole('dialog', { name: 'Encounters' })).toBeVisible();
});

test('a fight that is won in the autopilot’s turn still offers its summary', async ({ app, page }) => {
  await app.open('scrapyard', 'hyena');
  for (const { id, side } of app.state.all('unit')) if (side === 'party') await app.send({ type: 'remove', unit: id });
  await app.autopilot(true);
  await app.send({ type: 'roll', dice: 'd6', secret: false });
  await expect(app.log).toContainText('d6');
  await app.button('See the summary').click();
  await expect(page.getByRole('dialog')).toContainText('Hyena');
});
