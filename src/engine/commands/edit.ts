import { z } from 'zod';
import { distancesOn } from '../../world/distances';
import { type Material, materialSchema } from '../../world/feature';
import { lengthOf, MAX_ROUTE_TILES } from '../../world/lands/land';
import { type Measure, measureSchema } from '../../world/measure';
import { MAX_CELLS } from '../../world/pictures/line-up';
import { routeSchema, sceneSchema } from '../../world/scene';
import { type Sides, sideOf } from '../../world/sides';
import { poseSchema, profileSchema } from '../../world/unit';
import { GRID_NAMES } from '../contract/fields';
import { writeLog } from '../contract/play';
import type { Ruleset } from '../contract/ruleset';
import { explainError, hasFieldAt, type Path, titleAt, valueAt } from '../contract/schema-errors';
import { putAtRest } from '../space/resting';
import { putSolid, solidOf } from '../space/scenery';
import { refuse } from '../store/refusal';
import { schedule } from '../store/schedule';
import type { Reader, Transaction } from '../store/state';
import type { CommandOf, Subject } from './command';
import { landscapeAgain } from './scenery/lands';
import type { Handled, Sender } from './sender';
import { remeasure } from './setup/remeasure';
import { onSide } from './sides/adopt';

const editableProfile = profileSchema.extend({
  altitude: poseSchema.shape.altitude.meta({ title: 'Altitude', description: '0 ground, 1 low, 2 high' }),
});

// A form lays out each schema once, so it must be given the same one until the sides change.
const profiles = new WeakMap<Sides, z.ZodType>();

function profileAmong(sides: Sides): z.ZodType {
  const labels = Object.fromEntries(sides.map(({ id, name }) => [id, name]));
  const schema =
    profiles.get(sides) ??
    editableProfile.extend({
      side: z.enum(Object.keys(labels), 'this encounter has no such side').meta({ title: 'Side', labels }),
    });
  profiles.set(sides, schema);
  return schema;
}

/** One of the GM's forms: what it shows, and how its new value is stored. */
export interface Editable {
  name: string;
  schema: z.ZodType;
  value: unknown;
  store(transaction: Transaction, value: unknown): void;
}

export function editableOf(view: Reader, ruleset: Ruleset, subject: Subject): Editable | null {
  if (subject.kind === 'house') {
    const store = (transaction: Transaction, house: unknown): void => transaction.put('game', { ...view.game, house });
    return { name: 'House rules', schema: ruleset.houseSchema, value: view.game.house, store };
  }
  if (subject.kind === 'scene') return withMeasure(view, ruleset, editableScene(view, ruleset));
  if (subject.kind === 'material') {
    const solid = solidOf(view, subject.id);
    if (!solid) return null;
    const store = (transaction: Transaction, material: unknown): void =>
      putSolid(transaction, { ...solid, material: material as Material });
    return { name: solid.name, schema: materialSchema, value: solid.material, store };
  }
  const unit = view.get('unit', subject.id);
  if (!unit) return null;
  if (subject.kind === 'sheet') {
    const store = (transaction: Transaction, sheet: unknown): void =>
      transaction.put('unit', { ...unit, sheet, footprint: ruleset.footprint(sheet, view.scene) }, unit.id);
    return { name: unit.name, schema: ruleset.sheetSchema, value: unit.sheet, store };
  }
  const store = (transaction: Transaction, value: unknown): void => {
    const { altitude, ...profile } = value as z.infer<typeof editableProfile>;
    const pose = { ...unit.pose, altitude };
    transaction.put('unit', { ...onSide(unit, profile.side), ...profile, pose }, unit.id);
  };
  const value = z.object(editableProfile.shape).parse({ ...unit, altitude: unit.pose.altitude });
  return { name: unit.name, schema: profileAmong(view.sides), value, store };
}

const side = (title: string): z.ZodNumber =>
  z.number().min(1).max(MAX_CELLS).meta({ title, description: 'In cells', counts: 'cells' });

/** A land has its own ground, so no form shows this. */
const UNTITLED_GROUND = sceneSchema.shape.ground;

/** A fixed map can change its grid and size. A road that is under way can change all of its route but its pitch. */
function editableScene({ scene }: Reader, { grids, roads }: Ruleset): Editable & { schema: z.ZodObject } {
  const { name, playersName = '', ground, route, grid, width, height } = scene;
  const looks = z.strictObject({
    name: sceneSchema.shape.name.meta({ title: 'Name' }),
    playersName: sceneSchema.shape.playersName
      .unwrap()
      .trim()
      .meta({ title: 'Name for the players', description: 'If the name would give something away' }),
    ground: sceneSchema.shape.ground.meta({ title: 'Ground' }),
  });
  if (route) {
    const store = (transaction: Transaction, value: unknown): void => {
      const { name, playersName, ground, ...rest } = value as z.infer<typeof looks>;
      transaction.put('scene', { ...scene, name, playersName, ground });
      const edited = { ...route, ...rest };
      const { legs } = edited;
      const relaid = legs && JSON.stringify(legs) !== JSON.stringify(route.legs);
      const length = relaid ? Math.min(MAX_ROUTE_TILES, lengthOf(legs)) : edited.length;
      roads?.changeRoute(transaction, { ...edited, length });
      if (relaid) landscapeAgain(transaction, route);
    };
    const { pitch: _, ...value } = route;
    return {
      name,
      schema: looks.extend(routeSchema.omit({ pitch: true }).shape).extend({ ground: UNTITLED_GROUND }),
      value: { name, playersName, ground, traffic: 'none', ...value },
      store,
    };
  }
  const schema = looks.extend({
    ...(scene.land && { ground: UNTITLED_GROUND }),
    grid: z.enum(grids).meta({ title: 'Grid', labels: GRID_NAMES }),
    width: side('Width'),
    height: side('Height'),
  });
  const store = (transaction: Transaction, value: unknown): void =>
    transaction.put('scene', { ...scene, ...(value as object) });
  return { name, schema, value: { name, playersName, ground, grid, width, height }, store };
}

function withMeasure(
  { scene: { measure } }: Reader,
  ruleset: Ruleset,
  plain: Editable & { schema: z.ZodObject },
): Editable {
  if (!measure) return plain;
  const store = (transaction: Transaction, value: unknown): void => {
    const { measure: next, ...rest } = value as { measure: Measure };
    plain.store(transaction, rest);
    if (JSON.stringify(next) !== JSON.stringify(measure)) remeasure(transaction, ruleset, next);
  };
  const schema = plain.schema.extend({ measure: measureSchema.meta({ title: 'Scale' }) });
  return { name: plain.name, schema, value: { ...(plain.value as object), measure }, store };
}

/** A copy with one existing field replaced. */
export function withValueAt(whole: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const inner = withValueAt(valueAt(whole, [key]), rest, value);
  return Array.isArray(whole) ? whole.with(Number(key), inner) : { ...(whole as object), [key]: inner };
}

/** For the log. Null for a value that it does not spell out. */
function valueInWords(view: Reader, { kind }: Subject, [field, part]: Path, value: unknown): string | null {
  if (kind === 'profile' && field === 'side') return sideOf(view, String(value)).name;
  if (kind === 'scene' && view.scene.measure) {
    if (field === 'measure' && !part) return `${distancesOn({ measure: value as Measure }).words(1)} a cell`;
    if (field === 'width' || field === 'height') return distancesOn(view.scene).words(Number(value));
  }
  return value instanceof Object || value === null || value === undefined ? null : String(value);
}

export function edit(
  transaction: Transaction,
  { ruleset }: Sender,
  { subject, path, value }: CommandOf<'edit'>,
): Handled {
  const editable = editableOf(transaction, ruleset, subject);
  if (!editable) return refuse('That is no longer on the table.');
  const before = valueAt(editable.value, path);
  if (!hasFieldAt(editable.schema, editable.value, path)) return refuse(`${editable.name} has no such field.`);
  const changed = withValueAt(editable.value, path, value);
  const { data, error } = editable.schema.safeParse(changed);
  if (error) return refuse(explainError(error, editable.schema, changed));
  const field = titleAt(editable.schema, data, path) || 'several fields';
  const label = `${editable.name}: ${field}`;
  if (JSON.stringify(data) === JSON.stringify(editable.value)) return { label };

  editable.store(transaction, data);
  if (subject.kind === 'profile' && path[0] === 'notes') return { label: `${editable.name}: Notes` };
  if (subject.kind === 'profile' && path[0] === 'art') return { label: `${editable.name}: Picture` };
  if (subject.kind === 'scene' && ['name', 'playersName', 'ground'].includes(String(path[0]))) return { label };
  // A longer hull, a new altitude, a mended wall or another grid may leave units overlapping, or between cells.
  const edited = 'id' in subject ? transaction.get('unit', subject.id) : undefined;
  const stuck = (edited ? [edited] : transaction.all('unit')).find((unit) => !putAtRest(transaction, unit));
  if (stuck) return refuse(`That would leave no room for ${stuck.name}.`);

  const [was, is] = [before, value].map((each) => valueInWords(transaction, subject, path, each));
  const to = is === null || was === is ? '' : `${was === null ? '' : ` from ${was}`} to ${is}`;
  writeLog(transaction, { says: [{ name: editable.name }, `: the GM changes ${field}${to}`], secret: true });
  schedule(transaction, { kind: 'settle' }, 'last');
  return { label };
}
