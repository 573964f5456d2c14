import type { Measure } from '../../../world/measure';
import { inCells, type Measured, measureOf, scaleFor } from '../../../world/scene';
import { MAX_START_SPEED } from '../../../world/start-area';
import { MAX_TRAFFIC_SPEED, type Unit } from '../../../world/unit';
import type { Ruleset } from '../../contract/ruleset';
import type { Transaction } from '../../store/state';

/** So many cells of one scene, as cells of another. */
export function carriedOver(cells: number, from: Measured, to: Measured): number {
  const { length, unit } = measureOf(from);
  return inCells(to, cells * length, unit);
}

/** An order holds a speed in whole cells. */
export function withOrderAtMeasure(unit: Unit, from: Measured, to: Measured): Unit {
  const { order } = unit;
  if (order?.speed === undefined || !to.measure) return unit;
  const speed = Math.min(MAX_TRAFFIC_SPEED, Math.max(1, Math.round(carriedOver(order.speed, from, to))));
  return { ...unit, order: { ...order, speed } };
}

/** Ruling: the map keeps its cells, with all that is drawn on it and the range of sight. Sizes and speeds stay real. */
export function remeasure(transaction: Transaction, ruleset: Ruleset, measure: Measure): void {
  const old = transaction.scene;
  // A road's tiles are drawn at one grain.
  const scene = { ...old, measure, scale: old.route ? old.scale : scaleFor(measure) };
  if (old.start)
    scene.start = { ...old.start, speed: Math.min(MAX_START_SPEED, carriedOver(old.start.speed, old, scene)) };
  transaction.put('scene', scene);
  for (const unit of transaction.units()) {
    const footprint = ruleset.footprint(unit.sheet, scene);
    transaction.put('unit', { ...withOrderAtMeasure(unit, old, scene), footprint }, unit.id);
  }
}
