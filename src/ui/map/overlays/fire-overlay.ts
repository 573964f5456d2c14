import type { Board } from '../../../client/board';
import { ringOf } from '../../../client/drawn-sizes';
import type { FirePreview } from '../../../engine/contract/card';
import { sightLine } from '../../../engine/space/sight';
import type { Reader } from '../../../engine/store/state';
import type { Weighed } from '../../../engine/store/worth';
import { between } from '../../../geometry/point';
import type { Mark } from '../../../render/picture';
import { FACINGS, type Facing } from '../../../world/facing';
import type { Unit } from '../../../world/unit';
import { areaOverlay } from './area-overlay';
import { gistOf, merged, type Overlay, overlay } from './overlay';
import { fanMarks, inTheWayOverlay } from './sight-overlay';
import { spotOverlay } from './spot-overlay';

/** The reach is under it, and must stay readable. */
const GHOST_FAN = 0.45;
/** From a planned stop, so many of the best shots and of the worst threats are drawn in full. */
const MAX_LINES = 2;

/** A ring of four facings, with the one that would be struck filled. */
export function targetMark(view: Reader, unit: Unit, facing: Facing | undefined, zoom: number): Mark {
  const [{ pose }, radius] = [unit, ringOf(view, unit, zoom)];
  return facing
    ? { kind: 'facings', at: pose, radius, struck: pose.heading + 90 * FACINGS.indexOf(facing) }
    : { kind: 'ring', at: pose, radius, ink: 'foe', stroke: 'solid', shaded: true };
}

/** The chosen weapon's arc, and each enemy's odds or the reason why it cannot be attacked. */
export function aimOverlay(board: Board, zoom: number): Overlay {
  const { aiming, selection, link, ruleset } = board;
  const shooter = selection.unit.value;
  const attackMode = aiming.attackMode.value;
  if (!shooter || !attackMode) return overlay();
  const picked = aiming.target.value;
  const each = link.view.all('unit').map((unit) => {
    const parts = aiming.targets.value.filter((part) => part.unit === unit.id);
    const target = parts.find((part) => part.id === picked?.id) ?? parts.find(({ refusal }) => !refusal) ?? parts[0];
    if (!target) return overlay();
    const marked = overlay({
      lines: target.refusal ? [] : [targetMark(link.view, unit, target.facing, zoom)],
      notes: [{ unit: unit.id, text: target.refusal ?? target.note, faint: !!target.refusal }],
    });
    // An attack with a run-up is drawn as a move, and needs no line of sight from here.
    if (target.id !== picked?.id || target.approach) return marked;
    const line: Mark = {
      kind: 'line',
      points: [shooter.pose, unit.pose],
      ink: target.refusal ? 'foe' : 'pale',
      stroke: 'dotted',
    };
    const sight = sightLine(link.view, shooter, unit, ruleset.sightOptions?.(link.view));
    return merged([inTheWayOverlay(board, sight), overlay({ lines: [line] }), marked]);
  });
  return merged([
    overlay({ lines: attackMode.arc ? fanMarks(board, shooter, attackMode.arc) : [] }),
    areaOverlay(board, shooter, aiming.previewed.value?.area, zoom),
    ...each,
    picked && aiming.point.value ? spotOverlay(board, shooter, picked, aiming.point.value, zoom) : overlay(),
  ]);
}

const foremost = <Each extends Weighed>(all: readonly Each[]): Each[] =>
  all.toSorted((a, b) => (b.worth ?? 0) - (a.worth ?? 0)).slice(0, MAX_LINES);

/** The same from a planned stop, with the enemies that could fire on it there. */
export function ghostFireOverlay(
  board: Pick<Board, 'link' | 'ruleset'>,
  ghost: Unit,
  { arc, shots, threats }: FirePreview,
  zoom: number,
): Overlay {
  const drawn = [...foremost(shots), ...foremost(threats)].map(({ unit }) => unit);
  const each = board.link.view.all('unit').map((enemy) => {
    const shot = shots.find(({ unit }) => unit === enemy.id);
    const threat = threats.find(({ unit }) => unit === enemy.id);
    if (!drawn.includes(enemy.id)) return overlay({ notes: shot ? [{ unit: enemy.id, text: gistOf(shot.note) }] : [] });
    // A line that is both a shot and a threat changes colour half way.
    const turnsAt = between(ghost.pose, enemy.pose, shot && threat ? 0.5 : shot ? 1 : 0);
    const lines: (Mark | undefined)[] = [
      shot && { kind: 'line', points: [ghost.pose, turnsAt], ink: 'pale', stroke: 'dotted' },
      threat && { kind: 'line', points: [enemy.pose, turnsAt], ink: 'foe', stroke: 'dotted' },
      shot && targetMark(board.link.view, enemy, shot.facing, zoom),
    ];
    return overlay({
      lines: lines.filter((line) => line !== undefined),
      notes: shot ? [{ unit: enemy.id, text: shot.note }] : [],
    });
  });
  return merged([overlay({ lines: arc ? fanMarks(board, ghost, arc, GHOST_FAN) : [] }), ...each]);
}
