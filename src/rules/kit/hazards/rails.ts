import type { MovePreview } from '../../../engine/contract/card';
import type { Offer } from '../../../engine/contract/offer';
import { posesOf } from '../../../engine/space/move';
import { isInTrainsWay } from '../../../engine/space/road/trains';
import type { DestinationChoice, MoveChoice } from '../../../engine/store/choice';
import type { Reader } from '../../../engine/store/state';
import type { Step } from '../../../movement/step';
import type { Unit } from '../../../world/unit';

// The card warns a driver who would stop where a train is due.

/** To the autopilot, where 1 is the loss of the unit. */
const STRUCK = 0.8;

const SHORT_OF_THE_RAILS = {
  label: 'Train coming',
  title: 'Stops short of the rails',
  detail: 'Its next move crosses them, and the train may be there by then.',
};

const after = (view: Reader, unit: Unit, steps: readonly Step[]): Unit => ({
  ...unit,
  pose: posesOf(view.scene, unit, steps).at(-1) ?? unit.pose,
});

export function withRails(
  view: Reader,
  unit: Unit,
  move: MoveChoice | DestinationChoice,
  preview: MovePreview,
): MovePreview {
  if (!view.scene.route || move.kind !== 'move') return preview;
  const stopped = after(view, unit, move.steps.slice(0, preview.cutShort ?? undefined));
  if (!isInTrainsWay(view, stopped)) {
    const ahead = posesOf(view.scene, stopped, preview.next?.steps ?? []);
    const at = ahead.find((pose) => isInTrainsWay(view, { ...unit, pose }));
    return at ? { ...preview, ground: [...(preview.ground ?? []), { at, ...SHORT_OF_THE_RAILS }] } : preview;
  }
  const met = {
    at: stopped.pose,
    label: 'On the rails',
    title: 'Stops on the rails',
    detail: 'A train is coming, and strikes whatever is still there.',
  };
  return { ...preview, ground: [...(preview.ground ?? []), met], worth: (preview.worth ?? 0) - STRUCK };
}

export function withRailsWarning(view: Reader, unit: Unit, offer: Offer): Offer {
  if (!view.scene.route || offer.slot !== 'end' || offer.refusal) return offer;
  if (!isInTrainsWay(view, after(view, unit, offer.path?.steps ?? []))) return offer;
  const warning = `${unit.name} will be left on the rails, and a train is coming.`;
  return { ...offer, warning: [warning, offer.warning].filter(Boolean).join(' ') };
}
