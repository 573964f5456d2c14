import { between, distance, type Point } from '../../../geometry/point';
import { type Feature, isDoor, isRubble, middleOf } from '../../../world/feature';
import { rounded } from '../../../world/reshape';
import { madeOf, PANEL_LENGTH } from '../../../world/scenery';
import {
  cutInto,
  IN_LINE,
  isInLine,
  isOpening,
  overlaps,
  type Rebuilding,
  shareAlong,
  spanOn,
  stretchOf,
  type Wall,
  wallsNear,
} from '../../space/openings';
import { featureOf, featuresNear } from '../../space/scenery';
import type { Reader } from '../../store/state';

// Under a secret door there is a real wall, whole. So players are sent that wall, and moves, sight and shots all meet it.

/** In cells: how far to look for a wall to copy, for a door that has none in line with it. */
const NEARBY = 3;

/** Gives unused ids of the form that the editor makes. */
function idsLike(view: Reader, id: string, fresh?: string): () => string {
  const tile = id.slice(0, id.indexOf('/') + 1);
  const stem = fresh ? tile + fresh : id.replace(/-\d+$/, '').slice(0, 90);
  let number = fresh ? -1 : 0;
  return () => {
    do number++;
    while (featureOf(view, `${stem}-${number}`) || `${stem}-${number}` === id);
    return `${stem}-${number}`;
  };
}

const plainWallsNear = (view: Reader, door: Wall): Wall[] => wallsNear(view, door).filter((wall) => !isOpening(wall));

/** For a door across a corridor, or in the open. */
function wallAcross(view: Reader, door: Wall, id: string): Wall {
  const away = (wall: Wall): number => distance(middleOf(wall), middleOf(door));
  const [like] = featuresNear(view, middleOf(door), distance(door.from, door.to) / 2 + NEARBY)
    .filter((each): each is Wall => each.kind === 'wall' && !isOpening(each))
    .sort((a, b) => away(a) - away(b));
  const model = like ?? ({ kind: 'wall', style: 'brick', thickness: door.thickness, ...madeOf('brick') } as const);
  return { ...model, id, from: door.from, to: door.to, material: { ...model.material, damage: 0 } };
}

/** The wall as it was before the door was cut: the gap and the stubs beside it, in equal panels again. */
function mended(view: Reader, door: Wall, stem?: string): Rebuilding {
  const newId = idsLike(view, door.id, stem);
  const spare = door.replaces && !featureOf(view, door.replaces) ? door.replaces : undefined;
  const beside = plainWallsNear(view, door).filter((wall) => {
    const [low, high] = spanOn(wall, door);
    const touches = Math.min(Math.abs(high), Math.abs(low - distance(wall.from, wall.to))) <= IN_LINE;
    return touches && isInLine(wall, door) && !isRubble(wall);
  });
  const [model] = beside;
  if (!model) return { put: [wallAcross(view, door, spare ?? newId())], erase: [] };
  const stubs = beside.filter(({ style }) => style === model.style);
  const filling = spare ? [stretchOf({ ...model, id: spare }, ...spanOn(model, door))] : [];
  const parts = [...stubs, ...filling].sort((a, b) => spanOn(model, a)[0] - spanOn(model, b)[0]);
  const ends = [...parts, door].flatMap((part) => spanOn(model, part));
  const [start, length] = [Math.min(...ends), Math.max(...ends) - Math.min(...ends)];
  const count = model.style === 'traced' ? 1 : Math.max(1, Math.round(length / PANEL_LENGTH[view.scene.scale]));
  const put = Array.from({ length: count }, (_, i) => {
    const { from, to } = rounded(stretchOf(model, start + (length * i) / count, start + (length * (i + 1)) / count));
    return { ...(parts[i] ?? { ...model, id: newId() }), from, to };
  });
  return { put, erase: stubs.filter(({ id }) => !put.some((wall) => wall.id === id)) };
}

function hidden(view: Reader, door: Wall, stem?: string): Rebuilding {
  const isCovered = plainWallsNear(view, door).some((wall) => overlaps(wall, door));
  const { put, erase } = isCovered ? { put: [], erase: [] } : mended(view, door, stem);
  return { put: [{ ...door, open: false }, ...put], erase };
}

/** A door in a wall that has been knocked down went with it. */
function revealed(view: Reader, { secret: _, ...door }: Wall): Rebuilding {
  const walls = plainWallsNear(view, door).filter((wall) => overlaps(wall, door));
  const damage = walls.length > 0 && walls.every(isRubble) ? door.material.integrity : door.material.damage;
  const { put, erase } = cutInto(walls, { ...door, material: { ...door.material, damage } }, idsLike(view, door.id));
  return { put: put.map(rounded), erase };
}

/** All that storing a feature comes to, if it makes a door secret, or reveals or opens one that was. */
export function withItsWall(view: Reader, feature: Feature, stem?: string): Rebuilding | null {
  if (!isDoor(feature)) return null;
  const before = featureOf(view, feature.id);
  if (before && isDoor(before) && before.secret)
    return feature.secret && !feature.open ? null : revealed(view, feature);
  return feature.secret ? hidden(view, feature, stem) : null;
}

/** The secret doors in a wall, where they are once it has been moved or turned. One that only changes length keeps them in place. */
export function doorsCarriedBy(view: Reader, wall: Feature): Wall[] {
  const before = featureOf(view, wall.id);
  if (wall.kind !== 'wall' || before?.kind !== 'wall' || isOpening(before)) return [];
  const isInIt = (door: Wall): boolean => {
    const share = shareAlong(before, middleOf(door));
    return !!door.secret && overlaps(before, door) && share >= 0 && share < 1;
  };
  const carried = (end: Point): Point => between(wall.from, wall.to, shareAlong(before, end));
  return wallsNear(view, before)
    .filter((door) => isInIt(door) && !overlaps(wall, door))
    .map((door) => rounded({ ...door, from: carried(door.from), to: carried(door.to) }));
}
