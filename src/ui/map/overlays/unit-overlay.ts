import { onLastChance } from '../../../chase/standings';
import type { Board } from '../../../client/board';
import type { UnitCard } from '../../../engine/contract/card';
import { boxAround } from '../../../geometry/polygon';
import { outlineAt, type Pose } from '../../../geometry/pose';
import { UNIT_COLOURS } from '../../../render/palette';
import type { Mark, Token } from '../../../render/picture';
import { outlineOf } from '../../../world/feature';
import { isRollingRoad } from '../../../world/scene';
import { belongsToPlayers, sideOf } from '../../../world/sides';
import { drawnLength, ringRadius } from '../../../world/token';
import { isTraffic, type Unit } from '../../../world/unit';
import { merged, type Overlay, overlay } from './overlay';

export function ghostOf({ art, colour, footprint }: Unit, pose: Pose): Token {
  return { id: 'ghost', art, colour, look: 'ghost', footprint, pose, alpha: 0.95 };
}

/** Every unit, where the animation has it, with its ring and its name. */
export function unitOverlay(board: Board, zoom: number, cards: ReadonlyMap<string, UnitCard>): Overlay {
  const onDiscs = isRollingRoad(board.link.view.scene);
  const { view } = board.link;
  const { poses, fading } = board.animation.moment.value;
  const { rotation } = board.camera.viewport.peek();
  const shown = view.all('unit').filter(({ id, present }) => present || poses.has(id));
  // Several have rings of their own.
  const alone = board.selection.isSeveral.value ? null : board.selection.unit.value?.id;
  const each = shown
    .toSorted((a, b) => a.pose.altitude - b.pose.altitude)
    .map((unit) => {
      const { id, art, colour, footprint, hidden, fogged, away } = unit;
      const { wrecked, underWay, marks } = cards.get(id) ?? {};
      const pose = poses.get(id) ?? unit.pose;
      const alpha = fading?.unit === id ? fading.alpha : away ? 0.4 : hidden || fogged ? 0.55 : 1;
      const radius = ringRadius(footprint, zoom);
      const stroke = view.fight.active === id ? 'solid' : alone === id ? 'dotted' : null;
      const secret = away ? ' (away)' : hidden ? ' (hidden)' : fogged ? ' (unseen)' : '';
      const state = wrecked ? ' (out)' : secret || (id === onLastChance(view) ? ' (last chance)' : '');
      const body = { length: drawnLength(footprint, zoom) * zoom, width: Math.max(footprint.width * zoom, 22) };
      const { right, bottom } = boxAround(outlineAt(body, { x: 0, y: 0, heading: pose.heading + rotation }));
      const clear = stroke || onDiscs ? radius * zoom : { x: right, y: bottom };
      const pip = {
        colour: UNIT_COLOURS[colour],
        shape: sideOf(view, unit.side).shape,
        isParty: belongsToPlayers(unit),
      };
      const isTagged = !isTraffic(unit) || stroke !== null || hidden || board.aiming.target.value?.unit === id;
      const wake = underWay ? pose.heading : null;
      const disc: Mark[] =
        onDiscs && !wrecked ? [{ kind: 'disc', at: pose, radius: radius - 4 / zoom, colour: pip.colour, wake }] : [];
      return overlay({
        tokens: [{ id, art, colour, look: wrecked ? 'wreck' : 'normal', footprint, pose, alpha }],
        lines: stroke
          ? [...disc, { kind: 'ring', at: pose, radius: radius + (onDiscs ? 2 / zoom : 0), ink: 'pale', stroke }]
          : disc,
        labels: isTagged ? [{ key: id, at: pose, clear, text: unit.name + state, style: 'name', pip, marks }] : [],
      });
    });
  return merged([...each, passerOverlay(board), solidOverlay(board)]);
}

/** Units on their way into the fog, which the view no longer holds. */
function passerOverlay({ animation, link }: Pick<Board, 'animation' | 'link'>): Overlay {
  const { poses, passers } = animation.moment.value;
  const tokens = [...passers].flatMap(([id, looks]): Token[] => {
    const pose = poses.get(id);
    return pose && !link.view.get('unit', id) ? [{ id, ...looks, look: 'normal', pose, alpha: 1 }] : [];
  });
  return overlay({ tokens });
}

function solidOverlay(board: Pick<Board, 'selection'>): Overlay {
  const solid = board.selection.solid.value;
  if (!solid) return overlay();
  const outline = outlineOf(solid);
  return overlay({
    lines: [{ kind: 'line', points: [...outline, ...outline.slice(0, 1)], ink: 'pale', stroke: 'dotted' }],
  });
}
