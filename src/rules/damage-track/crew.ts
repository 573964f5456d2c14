import { type CrewSlot, firstOf, type Unit, whyNotItsTurn } from '../kit';
import { publicSheetOf } from './public-sheet';
import type { Pedestrian, Post, Sheet } from './sheet';
import type { SeenUnit, TableView } from './task';

// A vehicle has a driver, and may have a gunner. Someone on foot holds the driver's post, and does everything.

export const postsOf = (sheet: Sheet): Post[] =>
  sheet.kind === 'vehicle' && sheet.gunner ? ['driver', 'gunner'] : ['driver'];

export function personAt(sheet: Sheet, post: Post): Pick<Pedestrian, 'dexterity' | 'agility' | 'guns'> {
  return sheet.kind === 'figure' ? sheet : (sheet[post] ?? sheet.driver);
}

/** The seat that holds a post, null for the GM, or nothing where the unit is not shared out. */
export function ownerOf(sheet: Sheet, post: Post): string | null | undefined {
  if (sheet.kind === 'figure' || !sheet.gunner || sheet.gunner.owner === sheet.driver.owner) return undefined;
  return sheet[post]?.owner;
}

const placeId = (unit: SeenUnit, post: Post): string => (post === 'driver' ? unit.id : `${unit.id}/${post}`);

const POST_NAMES: Record<Post, string> = { driver: 'Driver', gunner: 'Gunner' };

export function crewSlotsOf(unit: Unit<Sheet>): CrewSlot[] {
  const posts = postsOf(unit.sheet);
  return posts.map((post) => ({
    id: placeId(unit, post),
    unit: unit.id,
    member: posts.length > 1 ? POST_NAMES[post] : null,
  }));
}

export function seated(unit: Unit<Sheet>, holderOf: (place: string) => string | null): Sheet {
  const { sheet } = unit;
  if (sheet.kind === 'figure') return sheet;
  const shared = sheet.gunner !== null && holderOf(placeId(unit, 'driver')) !== holderOf(placeId(unit, 'gunner'));
  const owner = (post: Post): string | null => (shared ? holderOf(placeId(unit, post)) : null);
  return {
    ...sheet,
    driver: { ...sheet.driver, owner: owner('driver') },
    gunner: sheet.gunner && { ...sheet.gunner, owner: owner('gunner') },
  };
}

/** Why whoever holds a post cannot act now. With no gunner, the driver fires. */
export function whyNotAct(view: TableView, unit: Unit<Sheet>, post: Post): string | undefined {
  const { out, condition } = publicSheetOf(unit);
  return firstOf(out && condition, whyNotItsTurn(view, unit), unit.sheet.turn.done.includes(post) && 'Turn ended');
}
