/** The script that a new phone is sent from the invitation to the map, as it comes over the wire. */
export async function scriptSentTo(browser, invitation: string) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  // Browsers ask for Brotli only over https or from their own machine, and a phone on the LAN has neither.
  await page.setExtraHTTPHeaders({ 'Accept-Encoding': 'gzip, deflate' });
  const requests = [];
  page.on('requestfinished', (request) => request.url().endsWith('.js') && requests.push(request));
  await page.goto(invitation);
  await page.getByLabel('Your name').fill('Player');
  await page.getByRole('button', { name: 'Join' }).tap();
  await page.waitForSelector('.map canvas[data-viewport]');
  // A land's look and the night's painter are asked for once the map is there.
  await page.waitForTimeout(1500);
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const responses = await Promise.all(requests.map((request) => request.response()));
  await page.close();
  return {
    bytes: sizes.reduce((sum, { responseBodySize }) => sum + Math.max(0, responseBodySize), 0),
    encodings: [...new Set(responses.flatMap((response) => response.headers()['content-encoding'] ?? []))],
    files: requests.map((request) => request.url()),
  };
}
