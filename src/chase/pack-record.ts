import type { Pack } from '../engine/store/records';
import type { Reader } from '../engine/store/state';

const NO_PACK: Pack = {
  count: 0,
  members: {},
  streak: null,
  leftBehind: [],
  firedAt: {},
  crossed: [],
  tilesLaid: 0,
};

export const packIn = (view: Reader): Pack => view.get('pack') ?? NO_PACK;

/** Only the order of the counts is sent, because their gaps would tell how often unseen units have acted. */
export function publicPack(pack: Pack, seen: (id: string) => boolean): Pack {
  const members = Object.entries(pack.members).filter(([id]) => seen(id));
  const counts = [...new Set([0, ...members.map(([, count]) => count)])].sort((a, b) => a - b);
  const shooters = Object.entries(pack.firedAt).filter(([id]) => seen(id));
  return {
    count: counts.length - 1,
    members: Object.fromEntries(members.map(([id, count]) => [id, counts.indexOf(count)])),
    streak: pack.streak && seen(pack.streak.unit) ? pack.streak : null,
    leftBehind: pack.leftBehind.filter(seen),
    ...(pack.stranded?.some(seen) && { stranded: pack.stranded.filter(seen) }),
    firedAt: Object.fromEntries(shooters.map(([id, riders]) => [id, riders.filter(seen)])),
    crossed: pack.crossed.filter(({ id }) => seen(id)),
    tilesLaid: null,
  };
}
