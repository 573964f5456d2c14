import { featuresNear } from '../../../engine/space/scenery';
import { between, distance, nearestOnSegment, type Point } from '../../../geometry/point';
import { ringRadius, unitNear } from '../../../world/drawn/token';
import { type FeatureOf, isDoor, isRubble } from '../../../world/feature';
import type { TableLink } from '../../connection/session';
import type { Parts } from '../parts';
import type { Grip, Tool } from '../pointers';

type Door = FeatureOf<'wall'>;

const DOOR_PIXELS = 8;

export const changeDoor = (link: TableLink, door: Door, changes: Partial<Door>): Promise<unknown> =>
  link.send({ type: 'build', put: [{ ...door, ...changes }], erase: [] });

/** The GM needs no key, and what is opened is no longer locked. */
export const swing = (link: TableLink, door: Door): Promise<unknown> =>
  changeDoor(link, door, { open: !door.open, ...(door.locked && { locked: false }) });

/** What a tap on a door does, if anything. A stray one of the GM's must not undo a lock or give a secret away. */
function tapOn({ link, selection, camera }: Parts, door: Door, point: Point): (() => unknown) | undefined {
  if (link.seat.role === 'gm')
    return () => (door.locked || door.secret ? selection.select(door.id) : swing(link, door));
  const own = selection.unit.value;
  // A token is drawn larger than its figure, and a tap on it must not open the door beside it.
  if (own && distance(own.pose, point) <= ringRadius(own, camera.viewport.peek().zoom)) return undefined;
  const offer = selection.available.value.find(({ action }) => action?.door === door.id);
  return offer && (() => selection.act(offer, { kind: 'none' }));
}

/** Its ends belong to the walls beside it, and a unit in the doorway comes first. One whose picture only laps over it does not. */
function doorPressed(parts: Parts, point: Point): Door | undefined {
  const slack = DOOR_PIXELS / parts.camera.viewport.peek().zoom;
  if (unitNear(parts.link.view.all('unit'), point, 0)) return undefined;
  return featuresNear(parts.link.view, point, slack)
    .filter(isDoor)
    .find((each) => {
      const onLeaf = nearestOnSegment(point, between(each.from, each.to, 0.2), between(each.from, each.to, 0.8));
      return !isRubble(each) && distance(point, onLeaf) <= slack + each.thickness / 2;
    });
}

/** The same tool, where a tap on a door opens or shuts it. A drag from a door is still the tool's. */
export function withDoors(tool: Tool, parts: Parts): Tool {
  return {
    tap: (point, alternate) => tool.tap(point, alternate),
    hover: (point) => tool.hover?.(point),
    grab: (from) => {
      const door = doorPressed(parts, from);
      const tap = door && tapOn(parts, door, from);
      if (!tap) return tool.grab(from);
      let own: Grip | null | undefined;
      return {
        move: (point) => {
          if (own === undefined) own = tool.grab(from);
          own?.move(point);
        },
        release: (point, moved) => (moved ? own?.release(point, moved) : void tap()),
        cancel: () => own?.cancel(),
      };
    },
  };
}
