import type { Board } from '../../../client/board';
import { isWaiting, membersOf } from '../../../client/script/things';
import type { ScriptEvent } from '../../../engine/store/script/event';
import { armedEvents, scriptOf } from '../../../engine/store/script/queries';
import type { Group } from '../../../engine/store/script/who';
import type { Reader } from '../../../engine/store/state';
import { boxAround, grow } from '../../../geometry/polygon';
import { ringRadius } from '../../../world/drawn/token';
import { merged, type Overlay, overlay } from '../../map/overlays/overlay';
import { OVERLAP_PIXELS, withRoundCorners } from '../../map/overlays/scene-overlay';

const MARGIN_PIXELS = 8;

const bringsOn = ({ effects }: ScriptEvent, { id }: Group): boolean =>
  effects.some((effect) => {
    const named = effect.kind === 'reveal' ? effect.what : effect.kind === 'bring-on' ? effect.whom : undefined;
    return named?.kind === 'group' && named.id === id;
  });

/** What a group is waiting for, in a few words. */
function cueOf(view: Reader, group: Group): string | undefined {
  const when = armedEvents(view).find((event) => bringsOn(event, group))?.when;
  if (!when) return undefined;
  if (when.kind === 'round') return `round ${when.round}`;
  if (when.kind === 'tile') return `tile ${when.tile}`;
  if (when.kind === 'button') return `“${when.label}”`;
  return when.kind === 'enters' ? `on entering ${view.get('area', when.area)?.name}` : 'on an event';
}

/** A frame and a paper label round each group that is hidden or off the map. */
export function waitingOverlay({ link: { view } }: Pick<Board, 'link'>, zoom: number): Overlay {
  return merged(
    scriptOf(view).groups.flatMap((group) => {
      const cue = cueOf(view, group);
      // Those who have left the map are not waiting, unless something will bring them on.
      const waiting = membersOf(view, group).filter((unit) => (cue ? isWaiting(unit) : unit.hidden));
      if (waiting.length === 0) return [];
      const reach = Math.max(...waiting.map((unit) => ringRadius(unit, zoom))) + MARGIN_PIXELS / zoom;
      const { left, top, right, bottom } = grow(boxAround(waiting.map(({ pose }) => pose)), reach);
      const at = { x: left, y: top };
      const around = [at, { x: right, y: top }, { x: right, y: bottom }, { x: left, y: bottom }];
      const label = {
        key: `group ${group.id}`,
        at,
        around,
        clear: -OVERLAP_PIXELS,
        text: group.name,
        standsFor: waiting.map(({ id }) => id),
      };
      return overlay({
        lines: [{ kind: 'frame', outline: withRoundCorners(around, zoom), ink: 'paper', stroke: 'dashed' }],
        labels: [{ ...label, detail: cue ?? 'hidden', style: 'secret', icon: 'hidden' }],
      });
    }),
  );
}
