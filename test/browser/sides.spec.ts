import { expect, test } from './app';

test('the GM adds a third side, moves a unit to it, and tries the scene', async ({ app }) => {
  const { page } = app;
  await app.open('scrapyard', 'hyena');
  await app.button('Scene').click();
  await app.button('Add a side').click();
  await page.getByRole('option', { name: 'Police, hostile to Party, Foes' }).click();
  const police = page.getByRole('group', { name: 'Police' });
  await expect(police).toContainText('are hostile to');
  await police.getByRole('button', { name: 'Hostile to: Party, Foes' }).click();
  await page.getByRole('option', { name: 'Party' }).click();
  await expect(police).toContainText('are hostile toFoes');
  await page.keyboard.press('Escape');

  await page.locator('.chip[data-unit=jackrabbit]').click();
  await expect(app.log).toContainText('Police are no longer hostile to the party');
  await app.change('Change side', { more: true });
  await app.button('Police').click();
  const tag = page.locator('.map-label', { hasText: 'Jackrabbit' });
  await expect(tag.locator('.pip')).toHaveAttribute('data-shape', 'square');

  await app.button('Scene').click();
  const trial = page.getByRole('region', { name: 'Try it' });
  await app.button('Play it 100 times').click();
  await expect(trial).toContainText(/Party wins \d+% of \d+ run.*Police \d+/, { timeout: 60_000 });
  await trial.getByRole('button', { name: 'Stop' }).click();
  await expect(trial).not.toContainText('has changed');

  await app.button('Delete Police').click();
  await page.getByRole('option', { name: 'Delete Police. Its 1 unit will join the neutrals.' }).click();
  await expect(tag.locator('.pip')).toHaveAttribute('data-shape', 'ring');
  await expect(trial).toContainText('The scene has changed');
  await app.button('Undo').click();
  await expect(trial).not.toContainText('has changed');
});
