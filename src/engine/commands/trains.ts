import { toward } from '../../geometry/angle';
import { tileId } from '../../road-tiles/lattice';
import { trainOn, trainPhaseOf } from '../../road-tiles/pieces/crossing';
import type { Train } from '../../road-tiles/pieces/piece';
import type { Tile } from '../../road-tiles/tile';
import { describeDamage } from '../../world/hazard';
import type { Route } from '../../world/scene';
import { isTraffic, type Unit } from '../../world/unit';
import type { Play } from '../contract/play';
import type { Ruleset } from '../contract/ruleset';
import { putAtRest } from '../space/resting';
import { crossingsNear, standsOnRails } from '../space/road/trains';
import { isInPlay } from '../space/units';
import { diceOf, sum } from '../store/dice';
import type { GameEvent } from '../store/game-event';
import type { Job, JobOf } from '../store/job';
import { nameOf } from '../store/log';
import type { Reader } from '../store/state';
import { MAX_AMOUNT, verbOn } from '../store/verb';
import { exploredPartOf } from '../visibility/explored';
import { isUnseen } from '../visibility/watch';

// A level crossing's train keeps time in turns, since a chase can cross a whole tile within a round.

/** A train waits while nobody is this near, so that no turn's cost grows with the road. */
const TILES_NEAR = 4;
/** In the pack, whoever is held up acts again and again, so a longer wait would leave them behind. */
const MOST_TURNS_PASSING = 4;
const CAUSE = 'the train';

/** Only the turns that players see are counted, or the countdown would give a unit away. */
export function trainJobsAfter(view: Reader, events: readonly GameEvent[]): Job[] {
  return events.flatMap((event): Job[] => {
    const unit = event.kind === 'turn-began' ? view.get('unit', event.unit) : undefined;
    if (unit && !isUnseen(view, unit))
      return crossingsNear(view, unit.pose, TILES_NEAR).map(({ at }) => ({ kind: 'train', tile: tileId(at) }));
    if (event.kind !== 'fight-ended') return [];
    const near = new Set(view.all('unit').flatMap(({ pose }) => crossingsNear(view, pose, TILES_NEAR)));
    return [...near].flatMap((tile) =>
      trainPhaseOf(tile) === 'passing' ? { kind: 'train', tile: tileId(tile.at), leaves: true } : [],
    );
  });
}

function turnsInARound(play: Play, ruleset: Ruleset): number {
  const takesTurns = (unit: Unit): boolean =>
    isInPlay(unit) && !isTraffic(unit) && !isUnseen(play, unit) && ruleset.canAct(unit);
  return Math.max(2, play.fight.order.flatMap((id) => play.get('unit', id) ?? []).filter(takesTurns).length);
}

/** Ruling: it does a mine's damage with twice the dice, and throws the unit clear and out of control. */
function strike(play: Play, ruleset: Ruleset, unit: Unit, heading: number): Job[] {
  const { blast } = ruleset.hazardScale;
  const damage = { dice: 2 * blast.dice, sides: blast.sides, bonus: blast.bonus, ignoresArmour: false };
  const faces = play.roll({
    key: `train ${unit.id}`,
    unit: null,
    title: `The train: damage to ${unit.name}`,
    detail: describeDamage(damage),
    dice: diceOf(damage.dice, damage.sides),
    secret: isUnseen(play, unit),
  });
  const amount = Math.min(MAX_AMOUNT, sum(faces) + damage.bonus);
  const terms = [
    { label: 'dice', value: sum(faces), faces },
    { label: 'plus', value: damage.bonus },
  ].filter(({ value }) => value > 0);
  play.log({
    says: [nameOf(unit), ' is caught on the rails'],
    sums: [{ terms, total: { label: 'damage', value: amount } }],
  });
  play.show({ kind: 'impact', unit: unit.id, at: { x: unit.pose.x, y: unit.pose.y }, force: 1 });
  putAtRest(play, unit);
  play.show({ kind: 'move', unit: unit.id, poses: [unit.pose, play.unit(unit.id).pose], shoved: true });
  const blow = { kind: 'damage', amount, facing: 'front', ignoresArmour: false, cause: CAUSE } as const;
  return [
    { kind: 'verb', unit: unit.id, verb: verbOn(unit, blow, toward(unit.pose, heading, -1)) },
    { kind: 'verb', unit: unit.id, verb: { kind: 'lose-control', cause: CAUSE } },
  ];
}

/** One more turn has begun. A train comes a round after its crossing is laid, and has gone a round after that. */
export function runTrain(play: Play, { tile: id, leaves }: JobOf<'train'>, ruleset: Ruleset): Job[] {
  const tile = play.get('tile', id);
  if (!tile || tile.train?.phase === 'gone') return [];
  const round = turnsInARound(play, ruleset);
  const { phase, turns } = tile.train ?? { phase: 'due', turns: round };
  const body = trainOn(tile, (play.scene.route as Route).pitch);
  const put = (train: Train, features: Tile['features']): void => play.put('tile', { ...tile, train, features }, id);
  if (turns > 1 && !leaves) {
    put({ phase, turns: turns - 1 }, tile.features);
    return [];
  }

  const arrives = phase === 'due';
  const others = tile.features.filter((feature) => feature.id !== body.id);
  if (arrives) put({ phase: 'passing', turns: Math.min(round, MOST_TURNS_PASSING) }, [...others, body]);
  else put({ phase: 'gone', turns: 0 }, others);
  const secret = !exploredPartOf(play, tile);
  play.events.push({ kind: 'train', at: tile.at, arrives, secret });
  play.log({ says: [{ name: 'The train' }, arrives ? ' thunders over the crossing' : ' has passed'], secret });
  const caught = arrives ? play.all('unit').filter((unit) => standsOnRails(play, tile, unit)) : [];
  return caught.flatMap((unit) => strike(play, ruleset, unit, body.heading));
}
