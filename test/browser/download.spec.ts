import { expect, test } from './app';
import { scriptSentTo } from './script-size';

for (const starter of ['crossroads', 'night-run'])
  test(`a phone at ${starter} is sent under 500 kB of script, and none of the other screens`, async ({
    app,
    page,
    browser,
  }) => {
    await app.show(await app.create({ starter }));
    await app.button(/^Players/).click();
    const invitation = await page.getByRole('link', { name: 'Invitation' }).getAttribute('href');
    const { bytes, encodings, files } = await scriptSentTo(browser, invitation);
    expect(files.join()).toContain('PhoneScreen');
    expect(files.join()).not.toMatch(/GmScreen|TableScreen|HomePage|segments/);
    expect(encodings).toEqual(['gzip']);
    expect(bytes).toBeLessThan(500_000);
  });
