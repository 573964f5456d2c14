import { onLastChance } from '../../../chase/standings';
import type { Board } from '../../../client/board';
import { healthOf } from '../../../client/health';
import type { UnitCard } from '../../../engine/contract/card';
import { boxAround } from '../../../geometry/polygon';
import { outlineAt, type Pose } from '../../../geometry/pose';
import { UNIT_COLOURS } from '../../../render/palette';
import type { Token } from '../../../render/picture';
import { fullSize, ringRound } from '../../../world/drawn/token';
import { withRoom } from '../../../world/drawn/token-room';
import { outlineOf } from '../../../world/feature';
import { sideOf } from '../../../world/sides';
import { isTraffic, type Unit } from '../../../world/unit';
import { type Label, merged, type Overlay, overlay } from './overlay';
import { wearOf } from './wear';

type Unsized = Omit<Token, 'length' | 'width'>;

export function ghostOf({ art, colour, footprint }: Unit, pose: Pose, zoom: number): Token {
  return {
    id: 'ghost',
    art,
    colour,
    look: 'ghost',
    footprint,
    pose,
    alpha: 0.95,
    ...fullSize({ art, footprint }, zoom),
  };
}

/** Every unit, where the animation has it, with its ring and its tag. The `ghosts` share the room with them. */
export function unitOverlay(
  board: Board,
  zoom: number,
  cards: ReadonlyMap<string, UnitCard>,
  ghosts: readonly Token[],
): Overlay {
  const { view } = board.link;
  const { poses, fading } = board.animation.moment.value;
  const shown = view.all('unit').filter(({ id, present }) => present || poses.has(id));
  const own = shown.map((unit): Unsized => {
    const { id, art, colour, footprint, hidden, fogged, away } = unit;
    const alpha = fading?.unit === id ? fading.alpha : away ? 0.4 : hidden || fogged ? 0.55 : 1;
    const wear = wearOf(board.ruleset, board.animation.shown(unit), cards.get(id) as UnitCard);
    return { id, art, colour, ...wear, footprint, pose: poses.get(id) ?? unit.pose, alpha };
  });
  const tokens = withRoom(
    [...own, ...passersOf(board), ...ghosts],
    zoom,
    ({ look }) => look === 'wreck' || look === 'out',
  );
  const dressed = shown.map((unit, i) =>
    ringAndTag(board, unit, cards.get(unit.id) as UnitCard, tokens[i] as Token, zoom),
  );
  return merged([
    overlay({ tokens: tokens.toSorted((a, b) => a.pose.altitude - b.pose.altitude) }),
    ...dressed,
    solidOverlay(board),
  ]);
}

function ringAndTag(board: Board, unit: Unit, card: UnitCard, token: Token, zoom: number): Overlay {
  const { view } = board.link;
  const { id, hidden, fogged, away } = unit;
  const { pose } = token;
  const isActive = view.fight.active === id;
  // Several have rings of their own.
  const isAlone = !board.selection.isSeveral.value && board.selection.unit.value?.id === id;
  const stroke = isActive ? 'solid' : isAlone ? 'dotted' : null;
  if (isTraffic(unit) && !stroke && !hidden && board.aiming.target.value?.unit !== id) return overlay();

  const radius = ringRound(token, zoom);
  const heading = pose.heading + board.camera.viewport.peek().rotation;
  const { right, bottom } = boxAround(outlineAt(token, { x: 0, y: 0, heading }));
  const secret = away ? 'away' : hidden ? 'hidden' : fogged ? 'unseen' : undefined;
  const state = card.wrecked ? 'out' : (secret ?? (id === onLastChance(view) ? 'last chance' : undefined));
  const label: Label = {
    key: id,
    at: pose,
    clear: stroke ? radius * zoom : { x: right * zoom, y: bottom * zoom },
    text: unit.name,
    detail: state && `(${state})`,
    style: 'name',
    tag: {
      colour: UNIT_COLOURS[unit.colour],
      shape: sideOf(view, unit.side).shape,
      health: healthOf(board.ruleset, board.animation.shown(unit), card),
      isOut: card.wrecked,
      marks: card.marks,
      status: isActive ? card.status : null,
    },
  };
  return overlay({
    lines: stroke ? [{ kind: 'ring', at: pose, radius, ink: 'pale', stroke, bold: isActive }] : [],
    labels: [label],
  });
}

/** Units on their way into the fog, which the view no longer holds. */
function passersOf({ animation, link }: Pick<Board, 'animation' | 'link'>): Unsized[] {
  const { poses, passers } = animation.moment.value;
  return [...passers].flatMap(([id, looks]): Unsized[] => {
    const pose = poses.get(id);
    return pose && !link.view.get('unit', id) ? [{ id, ...looks, look: 'normal', pose, alpha: 1 }] : [];
  });
}

function solidOverlay(board: Pick<Board, 'selection'>): Overlay {
  const solid = board.selection.solid.value;
  if (!solid) return overlay();
  const outline = outlineOf(solid);
  return overlay({
    lines: [{ kind: 'line', points: [...outline, ...outline.slice(0, 1)], ink: 'pale', stroke: 'dotted' }],
  });
}
