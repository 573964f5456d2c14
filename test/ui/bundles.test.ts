import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';

const GMS_OWN = /src\/(autopilot\/|client\/gm-board|client\/tools\/(add|fog|edit\/index)|ui\/(editor|garage|scene)\/)/;

let chunks = [];

beforeAll(async () => {
  const { output } = await build({ logLevel: 'error', build: { write: false, minify: false } });
  chunks = output.filter(({ type }) => type === 'chunk');
});

/** Every module that arrives with these, in the app as it is built. */
function loadedWith(...names) {
  const loaded = new Set(
    names.map((name) => chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(name)))),
  );
  for (const { imports } of loaded)
    for (const name of imports) loaded.add(chunks.find(({ fileName }) => fileName === name));
  return [...loaded].flatMap(({ moduleIds }) => moduleIds);
}

test.each(['PhoneScreen.tsx', 'TableScreen.tsx'])('%s comes without the GM’s tools or the autopilot', (screen) => {
  expect(loadedWith('TablePage.tsx', screen).filter((id) => GMS_OWN.test(id))).toEqual([]);
});

test('a phone comes with its chimes, and with no other sounds', () => {
  const sounds = loadedWith('PhoneScreen.tsx').flatMap((id) => id.match(/ui\/sound\/(.*)\.ts/)?.[1] ?? []);
  expect(sounds.sort()).toEqual(['chimes', 'limiter', 'speaker', 'synth']);
});

test('the GM’s screen comes with them', () => {
  expect(loadedWith('GmScreen.tsx').join()).toMatch(GMS_OWN);
});

test('a ruleset comes without the maps of the others', () => {
  const modules = loadedWith('speed-bands/offers.ts').join();
  expect(modules).toContain('world/maps/crossroads');
  expect(modules).not.toMatch(/world\/maps\/(convoy|hab-block|ridge)/);
});
