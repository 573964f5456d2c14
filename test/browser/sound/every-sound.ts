import { crash, explosion, FALL, SOFT_HIT, STALL, WEAPONS } from '../../../src/ui/sound/blows';
import { CHIMES } from '../../../src/ui/sound/chimes';
import { ENGINES, scrape, squeal } from '../../../src/ui/sound/engines';

const each = (table, name, make) =>
  Object.fromEntries(Object.entries(table).map(([kind, entry]) => [`${kind} ${name}`, make(entry)]));

export const DRIVING = each(ENGINES, 'driving', (engine) => engine({ seconds: 0.8, pace: 0.5 }));
export const FIRING = each(WEAPONS, 'firing', ({ fire }) => fire(0.3));

export const EVERY_SOUND = {
  ...DRIVING,
  'car crawling': ENGINES.car({ seconds: 0.8, pace: 0.1 }),
  'car racing': ENGINES.car({ seconds: 0.8, pace: 0.8 }),
  squeal: squeal(0.5),
  scrape: scrape(0.5),
  ...FIRING,
  ...each(WEAPONS, 'hit', ({ hit }) => hit),
  ...each(WEAPONS, 'miss', ({ miss }) => miss),
  bump: crash(0),
  crash: crash(1),
  explosion: explosion(1),
  fall: FALL,
  stall: STALL,
  'soft hit': SOFT_HIT,
  ...CHIMES,
};
