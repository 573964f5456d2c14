import { expect, test } from './app';
import { Device } from './device';

test.use({ viewport: { width: 1366, height: 768 } });

test('the GM presses an event’s button, is asked, and every screen shows its line', async ({ app, page, browser }) => {
  await app.open('crossroads', 'bulwark');
  const text = 'The <b>church bell</b> rings. Engines behind you.';
  const effects = [
    { kind: 'ask', text: 'Is anyone in the tower?' },
    { kind: 'say', text },
  ];
  const event = { id: 'bell', when: { kind: 'button', label: 'Ring the bell' }, effects, repeats: false };
  await app.send({ type: 'script', change: { kind: 'event', event } });
  const phone = await Device.phone(browser, await app.invitation(), 'Ann', ['Bulwark']);
  const screen = await page.context().newPage();
  await screen.goto(await app.screenLink());
  await expect(screen.getByRole('heading', { name: /’s turn$/ })).toBeVisible();

  await app.button('Ring the bell').click();
  await expect(page.getByText('Is anyone in the tower?')).toBeVisible();
  await app.button('Yes').click();
  await Promise.all([page, phone.page, screen].map((each) => expect(each.locator('.said')).toHaveText(text)));
  await expect(app.log).toContainText(text);
  await expect(page.getByRole('button', { name: 'Done: Ring the bell' })).toBeDisabled();
  await phone.close();
});
