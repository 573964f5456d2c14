import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { answerTo } from '../../src/autopilot/pilot';
import { commandSchema } from '../../src/engine/commands/command';
import { editableOf } from '../../src/engine/commands/edit';
import { copyOf } from '../../src/engine/commands/group/copy';
import { startersOf } from '../../src/engine/contract/ruleset';
import { valueAt } from '../../src/engine/contract/schema-errors';
import { stanceOf } from '../../src/geometry/pose';
import { gestureSchema } from '../../src/protocol/gesture';
import { replayRequestSchema } from '../../src/protocol/replay';
import { roomCommandSchema } from '../../src/protocol/room';
import { USUAL_ROAD } from '../../src/road-tiles/road-rules';
import { RULESETS } from '../../src/rules/registry';
import { gridOf } from '../../src/world/scene';
import { ask, playedSave } from '../support/files';
import { IS_LONG, mutated, PATIENCE, pathsIn } from '../support/mutation';
import { randomCommand, randomSource } from '../support/random-play';
import { gathered } from './harness';
import { Verdicts } from './verdicts';

// With the play between them, a table's messages are within what one connection may send at once.
const [TABLES, MESSAGES] = IS_LONG ? [10, 120] : [1, 30];

const ROCK = { size: 3, armour: 5, toughness: 2, integrity: 10, damage: 0 };

/** Those that `playedSave` has. */
const ENCOUNTERS = ['first', 'second'];

/** Something that the rules would take now. */
function playOn(random, ruleset, { view }) {
  const prompt = view.get('prompt');
  if (prompt) return { type: 'answer', prompt: prompt.id, answer: answerTo(prompt.question) };
  const stance = (id) => stanceOf(gridOf(view.scene), view.get('unit', id).pose);
  const command = randomCommand(random, { ruleset, state: view, stance }, { id: 'gm', role: 'gm' });
  return command ?? { type: 'fight', on: true };
}

/** For each kind of message, a maker of a valid one, from what the GM is shown. */
function makers(random, ruleset, gm) {
  const { view, roomStatus } = gm;
  const unit = random.pick([...view.all('unit'), view.get('unit', view.fight.active ?? '')].filter(Boolean));
  const { id, pose, name, art, sheet } = unit;
  const near = () => ({ x: pose.x + random.int(-6, 6), y: pose.y + random.int(-6, 6) });
  const at = { ...near(), heading: 0 };
  const scenery = view.all('feature');
  const feature = random.pick([
    { id: 'w', kind: 'wall', name: 'Wall', style: 'door', from: near(), to: near(), thickness: 0.2, material: ROCK },
    { id: 's', kind: 'screen', style: 'smoke', centre: near(), radius: 2 },
    { id: 'c', kind: 'cliff', line: [near(), near(), near()] },
    { id: 'r', kind: 'ramp', centre: near(), length: 2, width: 1, heading: 0 },
    ...(scenery.length > 0 ? [random.pick(scenery), random.pick(scenery)] : []),
  ]);
  const edit = (subject) => () => {
    const whole = editableOf(view, ruleset, subject)?.value ?? {};
    const path = random.pick([[], ...pathsIn(whole)]);
    return { subject, path, value: mutated(random, valueAt(whole, path), wordsIn(whole)) };
  };
  const anyOffer = () => {
    const { id: offer, input } = random.pick([...ruleset.offers(view, unit), { id: 'none', input: {} }]);
    const atPoint = { target: input.attackModes?.[0]?.id ?? id, at: { x: unit.pose.x + 2, y: unit.pose.y } };
    const choices = {
      form: { values: input.initial },
      target: random.pick([{ target: input.targets?.[0]?.id ?? id }, atPoint]),
    };
    return { unit: id, offer, choice: { kind: input.kind in choices ? input.kind : 'none', ...choices[input.kind] } };
  };
  const crewSlots = roomStatus.crewSlots.slice(0, 2).map((slot) => slot.id);
  const player = roomStatus.players.at(-1)?.id ?? 'nobody';
  const prompt = view.get('prompt')?.id ?? 'none';
  const on = random.pick([true, false]);
  // biome-ignore format: a table
  return {
    command: [
      ['act', anyOffer], ['act', anyOffer], ['act', () => playOn(random, ruleset, gm)], ['act', () => playOn(random, ruleset, gm)],
      ['answer', { prompt, answer: random.pick([{ faces: [1, 2] }, { option: 'none', extras: [{ kind: null, shift: 1 }] }]) }],
      ['place', { unit: id, at }],
      ['road', { change: { kind: 'design', design: USUAL_ROAD } }],
      ['sky', { sky: { time: 'night', weather: 'rain' } }],
      ['lights', { units: [id], on: false }],
      ['reactions', { unit: id, reactions: 'always' }],
      ['add', { template: random.pick([random.pick(ruleset.templates).id, { name, art, sheet }]), side: 'foe', at, hidden: on }],
      ['order', { units: [id], order: { kind: 'ram', target: id } }],
      ['remove', { unit: id }],
      ['place-group', { places: [{ unit: id, at }] }], ['hide-group', { units: [id], hidden: on }], ['remove-group', { units: [id] }],
      ['duplicate', { units: [id], ids: [randomUUID()] }],
      ['paste', { units: [{ ...copyOf(ruleset, unit), sheet: 0 }], sheets: [sheet], ids: [randomUUID()], at: near() }],
      ...[
        { kind: 'add', side: 'police', name: 'Police', hostileTo: ['party'] }, { kind: 'erase', side: 'police' },
        { kind: 'join', side: random.pick(view.sides).id, units: [id] }, { kind: 'rename', side: 'foe', name: 'Raiders' },
        { kind: 'hostility', side: 'party', to: random.pick(view.sides).id, hostile: on }, { kind: 'shape', side: 'foe', shape: 'star' },
      ].map((change) => ['sides', { change }]),
      ['put-back', { unit: view.all('removed')[0]?.unit.id ?? id }],
      ['build', { put: [feature], erase: [] }], ['build', { put: [feature], erase: scenery.slice(0, 1).map(({ id }) => id) }],
      ['show', { encounter: random.pick(ENCOUNTERS), bring: [id], ...(on && { underWay: true }) }],
      ['lead-on', { onward: on ? { to: random.pick(ENCOUNTERS), name, ...(!view.scene.route && { exit: { kind: 'edge', edge: 'any' } }) } : null }],
      ...['profile', 'sheet', 'sheet', 'sheet'].map((kind) => ['edit', edit({ kind, id })]),
      ['edit', edit({ kind: 'material', id: feature.id })], ['edit', edit({ kind: 'house' })], ['edit', edit({ kind: 'scene' })],
      ['fog', { change: { kind: 'stroke', reveal: on, radius: 2, points: [near(), near()] } }],
      ['fog', { change: random.pick([{ kind: 'range', range: 9 }, { kind: 'mode', mode: 'painted' }, { kind: 'all', reveal: on }]) }],
      ['verb', { units: [id], verb: { kind: 'damage', amount: 9, facing: 'rear', ignoresArmour: on, cause: 'a mine' } }],
      ['verb', { units: [id], verb: random.pick([{ kind: 'heal', amount: 3 }, { kind: 'set-speed', cells: 4 }, { kind: 'test-control', cause: 'ice' }]) }],
      ['verb', { units: [id], verb: random.pick([{ kind: 'set-condition', condition: { name: 'Burning', icon: 'fire', modifier: -1, rounds: 2 } }, { kind: 'clear-condition', name: 'Burning' }]) }],
      ['verb', { units: [id], verb: { kind: 'heal', amount: 1 }, dice: '2d6', from: near() }], ['shove', { unit: id, way: 2, steps: 3 }],
      ['annotate', { change: { kind: random.pick(['draw', 'change']), id: random.pick(['a', 'b']), private: on, drawing: { kind: random.pick(['arrow', 'cone']), points: [near(), near()] } } }],
      ['annotate', { change: random.pick([{ kind: 'erase', id: 'a' }, { kind: 'clear', all: on }, { kind: 'undo' }]) }],
      ['area', { change: on ? { kind: 'put', area: { id: 'pit', name, outline: [near(), near(), near()], hidden: false } } : { kind: 'erase', id: 'pit' } }],
      ['script', { change: on ? { kind: 'group', group: { id: 'wave', name, units: [id] } } : { kind: 'erase', what: 'group', id: 'wave' } }],
      ['script', { change: { kind: 'event', event: { id: 'trap', when: { kind: 'button', label: name }, effects: [{ kind: 'say', text: name }], repeats: on } } }],
      ['press', { event: 'trap' }],
      ['clear-traces', {}],
      ['start-area', { area: on ? { centre: { x: 9, y: 9 }, length: 6, width: 3, heading: 90, speed: 4 } : null }],
      ['hand-out', { handout: { to: random.pick(['table', 'everyone', player]), text: name, art } }], ['take-down', { to: 'table' }],
      ['turn', { change: { kind: random.pick(['act-now', 'delay', 'skip', 'unskip', 'free-move']), unit: id } }],
      ['turn', { change: on ? { kind: 'reorder', unit: id, after: null } : { kind: 'surprise', side: 'foe' } }],
      ['turn', { change: { kind: 'initiative', scores: [{ unit: id, initiative: 12 }] } }],
      ['review', { notice: view.all('notice')[0]?.id ?? 'none', latest: 'none', keep: on }],
      ['play-on', {}], ['fight', { on }], ['fight', { on, ending: { winner: 'foe', text: 'Over' } }],
      ['roll', { dice: '2d6+1', secret: on }], ['undo', {}], ['redo', {}],
    ],
    commandRoom: [
      ['claim', { crewSlots }], ['release', { crewSlots }], ['assign', { crewSlots, player }], ['remove-player', { player: 'nobody' }],
      ['answer-seat-request', { request: 'none', give: on }], ['renew-invitation', {}], ['renew-screen-key', {}], ['address', { address: '127.0.0.1:1' }],
      ['pause', { on: false }], ['players-mark', { on }], ['players-edit', { on }], ['autopilot', { on: false }], ['display', { changes: { rotation: 90, touch: on } }],
      ['sound', { changes: { volume: 40, muted: on } }],
    ],
    visit: [[undefined, { encounter: random.pick([null, ...ENCOUNTERS]) }]],
    replay: [['open', {}], ['close', {}], ['seek', { step: 9 }], ['play', { on }], ['table-screen', { on }], ['resume', {}]],
    gesture: [
      ['ping', { value: near() }], ['ruler', { value: { from: near(), to: near() } }], ['sight', { value: { from: near(), to: near() } }],
      ['plan', { value: { unit: id, offer: 'steer', choice: { kind: 'destination', at } } }],
      ['tile', { value: { prompt, option: 'a', extras: [] } }], ['camera', { value: { centre: near(), across: 20 } }],
    ],
    preferences: [[undefined, { ownDice: on }]],
  };
}

const wordsIn = (value) => [...(JSON.stringify(value).match(/(?<=:")[^"\\]{1,40}(?=")/g) ?? []), 'x'];

function mutatedMessage(random, ruleset, gm, event) {
  const [name, fields] = random.pick(makers(random, ruleset, gm)[event]);
  const { type = name, ...rest } = fields instanceof Function ? fields() : fields;
  const words = wordsIn([gm.view.all('unit'), gm.view.all('feature').slice(0, 3), gm.view.get('prompt'), rest]);
  // An edit has had its value mutated already.
  const body = { [event === 'gesture' ? 'kind' : 'type']: type };
  Object.assign(body, type === 'edit' && random.int(0, 3) > 0 ? rest : mutated(random, rest, words));
  const message = event === 'command' ? { id: randomUUID(), command: body } : body;
  return random.int(0, 9) === 0 ? mutated(random, message, words) : message;
}

test('every kind of message is among those that are mutated', async () => {
  const { gm } = await gathered();
  const made = makers(randomSource(1), RULESETS[0], gm);
  const schemas = {
    command: commandSchema,
    commandRoom: roomCommandSchema,
    replay: replayRequestSchema,
    gesture: gestureSchema,
  };
  for (const [event, { options }] of Object.entries(schemas))
    expect(new Set(made[event].map(([name]) => name))).toEqual(
      new Set(options.map(({ shape }) => (shape.type ?? shape.kind).value)),
    );
});

test.each(startersOf(RULESETS))(
  'a mutated message at $starter.title is refused with a cause, or leaves a table that plays on and can be saved',
  async (start) => {
    const [{ ruleset }, verdicts] = [start, new Verdicts()];
    for (let seed = 1; seed <= TABLES; seed++) {
      const random = randomSource(seed);
      const { server, table, gm, ana } = await gathered(playedSave(start, seed, 2));
      for (let count = 0; count < MESSAGES; count++) {
        if (gm.view.all('unit').length === 0) await gm.send({ type: 'undo' });
        const event =
          random.int(0, 3) > 0 ? 'command' : random.pick(['commandRoom', 'replay', 'gesture', 'preferences', 'visit']);
        if (event === 'replay') await gm.socket.emitWithAck('replay', { type: 'open' });
        const [sender, message] = [random.pick([gm, gm, gm, ana]), mutatedMessage(random, ruleset, gm, event)];
        verdicts.count([seed, event, message], await sender.socket.emitWithAck(event, message));
        if (sender !== gm) await gm.caughtUp();
        if (event === 'replay') await gm.socket.emitWithAck('replay', { type: 'close' });
        if (gm.roomStatus.autopilot.on) await gm.commandRoom({ type: 'autopilot', on: false });
        if (count % 3 === 0) {
          const command = playOn(random, ruleset, gm);
          verdicts.watch([seed, command], await gm.send(command));
        }
      }
      const file = await ask(server, '/api/table/export', table.key, { history: true });
      verdicts.require(`table ${seed}`, 'refused' in file ? file : await ask(server, '/api/tables/import', '', file));
      await server.close();
    }
    verdicts.expectNoError();
    expect(verdicts.accepted).toBeGreaterThan(0);
  },
  PATIENCE,
);
