import { relayTo } from '../support/relay';
import { expect, test } from './app';
import { Device } from './device';

const endTurn = (unit) => ({ type: 'act', unit, offer: 'end-turn', choice: { kind: 'none' } });

async function relayed(app, link, options?) {
  const { port } = new URL(app.server.origin);
  const relay = await relayTo(Number(port), options);
  return { relay, link: link.replace(port, relay.port) };
}

/** Ends turns until it is this unit's. */
async function comeRoundTo(app, id) {
  do await app.send(endTurn(app.state.fight.active));
  while (app.state.fight.active !== id);
}

async function atTurnOfParty(app) {
  const key = await app.create({ starter: 'ridge' });
  const unit = app.state.all('unit').find(({ side }) => side === 'party');
  await comeRoundTo(app, unit.id);
  await app.show(key);
  return unit;
}

test('a phone with no WebSocket says that its link is dead, and its old tap ends no new turn', async ({
  app,
  browser,
}) => {
  const unit = await atTurnOfParty(app);
  const { relay, link } = await relayed(app, await app.invitation(), { sockets: 'refused' });
  const phone = await Device.phone(browser, link, 'Ana', [unit.name]);
  await expect(app.button('Players 1/1')).toBeVisible();
  await expect(phone.page.locator('.map canvas')).toHaveAttribute('data-viewport');
  relay.cut();
  await phone.press(/^End turn/);
  await expect(phone.body).toContainText('Sending…');
  await expect(phone.body).toContainText('Reconnecting…');
  await comeRoundTo(app, unit.id);
  await expect(app.button('Players 0/1')).toBeVisible();
  relay.mend();
  await expect(phone.body).toContainText('That came too late');
  await expect(phone.body).toContainText('Your turn');
  expect(app.state.fight.active).toBe(unit.id);
  await phone.close();
  relay.close();
});

test('a browser that has forgotten its key gets its seat back in one tap of the GM’s', async ({ app, browser }) => {
  const unit = await atTurnOfParty(app);
  const invitation = await app.invitation();
  await (await Device.phone(browser, invitation, 'Ana', [unit.name])).close();
  await expect(app.button('Players 0/1')).toBeVisible();
  const phone = await Device.open(browser, invitation);
  await phone.page.getByLabel('Your name').fill('ana');
  await phone.press('Join');
  await expect(phone.body).toContainText('Ana already has a seat here');
  await phone.press('Yes, ask the GM for my seat');
  await expect(app.button('Give it back')).toBeVisible();
  await app.button('Give it back').click();
  await expect(phone.body).toContainText('Your turn');
  await expect(app.button('Give it back')).toBeHidden();
  await phone.page.context().close();
});

test('a double tap that counts as two first clicks, as on iOS, acts once', async ({ app }) => {
  await atTurnOfParty(app);
  const stopped = await app.button(/^End turn/).evaluate((button) => {
    window.atHandSpeed = true;
    const taps = [
      { clientX: 100, time: 1e9 },
      { clientX: 110, time: 1e9 + 200 },
      { clientX: 300, time: 1e9 + 300 },
      { clientX: 300, time: 1e9 + 900 },
    ];
    return taps.map(({ clientX, time }) => {
      const click = new MouseEvent('click', { clientX, detail: 1, bubbles: true, cancelable: true });
      return !button.dispatchEvent(Object.defineProperty(click, 'timeStamp', { value: time, configurable: true }));
    });
  });
  expect(stopped).toEqual([false, true, false, false]);
});

test('the GM’s screen asks for a wake lock, and a table screen on plain http plays a video', async ({
  app,
  browser,
}) => {
  await app.page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => window.locks++;
  });
  await atTurnOfParty(app);
  await expect.poll(() => app.page.evaluate(() => window.locks)).toBe(1);
  await app.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  expect(await app.page.evaluate(() => window.locks)).toBe(2);
  const tv = await Device.television(browser, await app.screenLink());
  const video = tv.page.locator('video');
  await expect(video).toHaveJSProperty('videoWidth', 1);
  await expect(video).toHaveJSProperty('paused', false);
  await tv.close();
});
