import { describe, expect, test } from 'vitest';
import { withValueAt } from '../../../src/engine/commands/edit';
import { Table } from '../../../src/engine/commands/table';
import { startersOf } from '../../../src/engine/contract/ruleset';
import { restingPose } from '../../../src/engine/space/resting';
import { MemoryJournal } from '../../../src/engine/store/journal';
import { State } from '../../../src/engine/store/state';
import { exploredPartOf } from '../../../src/engine/visibility/explored';
import { Feed } from '../../../src/engine/visibility/feed';
import { tileId } from '../../../src/road-tiles/lattice';
import { straightHighway } from '../../../src/road-tiles/tables';
import { partlyRolled } from '../../support/any-game-combat';
import { audienceOf, fog, SCREEN } from '../../support/audience';
import { improvisation } from '../../support/improvisations';
import { randomCommand, randomSource } from '../../support/random-play';
import { ALL_RULESETS } from '../../support/rulesets';
import { GM, PLAYER, TestTable } from '../../support/table';

// Two tables that differ only in secrets are played alike, and must send the same messages. A run ends early only
// when a secret has had an effect in the open, such as a collision.

const SEEDS = [1, 2];
const COMMANDS = 30;
/** Over all seeds. Fewer would mean that the runs ended too early to show anything. */
const MIN_COMPARED = 20;

/** A tile that nobody comes near. */
const FAR = { q: 0, r: 50 };

const foesOf = (game) => game.state.all('unit').filter(({ side, hidden }) => side !== 'party' && !hidden);
const putUnit = (game, unit) => game.state.apply([{ kind: 'unit', id: unit.id, after: unit }]);
const actor = (game) => game.unit((game.prompt ? game.prompt.unit : game.state.fight.active) ?? '');
const seatFor = (game) => (actor(game)?.side === 'party' ? SCREEN : GM);

/** The player holds one of the party, and the others are played on the table screen. */
function open(ruleset, starter, seed) {
  const game = new TestTable(ruleset, starter, seed);
  putUnit(game, { ...game.state.all('unit').find(({ side }) => side === 'party'), owners: [PLAYER.id] });
  return game;
}

/** What anyone could tell by looking at the units that are in sight, read from the true state. */
function inTheOpen({ state, ruleset }) {
  const seen = state.all('unit').filter(({ hidden, fogged }) => !hidden && !fogged);
  const among = (ids) => ids.filter((id) => seen.some((unit) => unit.id === id));
  const { order, done, active, round } = state.fight;
  return JSON.stringify([
    seen.map(({ id, name, pose, side, sheet }) => [
      id,
      name,
      pose,
      side === 'party' ? sheet : ruleset.publicSheet(sheet),
    ]),
    [among(order), among(done), among([active]), round],
    state.all('tile').flatMap((tile) => exploredPartOf(state, tile) ?? []),
  ]);
}

/** Calls `step` until it gives false or the tables look different, and gives how many steps were compared. */
function compare(tables, step, looks = inTheOpen) {
  const [plain, other] = tables.map(audienceOf);
  expect(other.news()).toEqual(plain.news());
  for (let count = 0; count < COMMANDS; count++) {
    if (!step(`shared-${count}`) || looks(tables[0]) !== looks(tables[1])) return count;
    expect(other.news()).toEqual(plain.news());
  }
  // The ending tells what each unit did.
  if (tables.every(({ prompt }) => !prompt)) {
    for (const game of tables) game.run({ type: 'fight', on: false, ending: { winner: 'party', text: '' } });
    expect(other.news()).toEqual(plain.news());
  }
  return COMMANDS;
}

function playBoth(random, [plain, other], id) {
  const seat = seatFor(plain);
  const command = randomCommand(random, plain, seat);
  if (!command) return false;
  expect(plain.attempt(command, seat, id)).toBeUndefined();
  const refusal = other.attempt(command, seat, id);
  // The GM plans round what the GM knows. Nobody else may be refused because of it.
  if (seat !== GM) expect(refusal).toBeUndefined();
  return !refusal;
}

function numbersIn(value, path = []) {
  if (typeof value === 'number') return [[path, value]];
  if (!(value instanceof Object)) return [];
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return entries.flatMap(([key, inner]) => numbersIn(inner, [...path, key]));
}

/** A sheet that looks the same from outside, with some of its numbers raised by one. */
function withOtherNumbers(random, { sheetSchema, publicSheet }, sheet) {
  const looks = JSON.stringify(publicSheet(sheet));
  return numbersIn(sheet).reduce((current, [path, value]) => {
    // Counters at 0, and the turn's own numbers, say what a unit is doing and not what it is.
    if (value === 0 || path.includes('turn') || path.includes('motion') || random.int(0, 2) > 0) return current;
    const { data } = sheetSchema.safeParse(withValueAt(current, path, value + 1));
    return data && JSON.stringify(publicSheet(data)) === looks ? data : current;
  }, sheet);
}

function scheme(random, game) {
  const anyone = random.pick(game.state.all('unit'));
  const { pose } = anyone;
  const profile = (id, field, value) => ({ type: 'edit', subject: { kind: 'profile', id }, path: [field], value });
  const call = ({ id, input }) => ({
    type: 'act',
    unit: 'lurker',
    offer: id,
    choice: { kind: 'form', values: input.initial },
  });
  const command = random.pick([
    { type: 'roll', dice: '3d6', secret: true },
    profile(anyone.id, 'notes', `Note ${random.int(0, 999)}`),
    profile('lurker', 'name', `Lurker ${random.int(0, 999)}`),
    profile('lurker', 'revealed', random.int(0, 1) === 1),
    profile('lurker', 'present', random.int(0, 3) > 0),
    { type: 'place', unit: 'lurker', at: { x: pose.x - 9, y: pose.y + random.int(-9, 9), heading: 0 } },
    profile('lurker', 'name', anyone.name),
    call(game.offer('lurker', 'call-test')),
    call(game.offer('lurker', 'add-modifier')),
    ...Array.from({ length: 6 }, () => improvisation(random, game.state, 'lurker')),
  ]);
  if (!game.attempt(command) && command.type === 'roll' && random.int(0, 1) === 1) game.run({ type: 'undo' });
}

/** Plays whatever is under the fog until it is the party's turn. A prompt takes its command's id, so twins share ids. */
function playUnseen(game, commandFor, id) {
  for (let count = 0; count < 40 && actor(game)?.fogged; count++)
    expect(game.attempt(commandFor(game), undefined, `${id}-${count}`)).toBeUndefined();
}

describe.each(startersOf([...ALL_RULESETS, partlyRolled]))(
  'secrets stay secret: two tables of $starter.title send the same messages',
  ({ ruleset, starter }) => {
    const overSeeds = (name, run) =>
      test(name, () => {
        const counts = SEEDS.map((seed) =>
          run(randomSource(seed), [open(ruleset, starter, seed), open(ruleset, starter, seed)]),
        );
        expect(counts.reduce((a, b) => a + b)).toBeGreaterThanOrEqual(MIN_COMPARED);
      }, 60_000);

    const withLurker = (random, tables, fittings = []) => {
      const busy = tables[1];
      const lurker = { ...foesOf(busy)[0], id: 'lurker', name: 'Lurker', hidden: true };
      putUnit(busy, { ...lurker, pose: restingPose(busy.state, lurker) });
      busy.run({ type: 'place', unit: 'lurker', at: { x: lurker.pose.x - 6, y: lurker.pose.y - 3, heading: 0 } });
      for (const command of fittings) busy.run(command);
      const step = (id) => {
        scheme(random, busy);
        // A shot from the fog is rolled with the secret dice, which the GM's schemes have moved on.
        if (busy.state.get('fog')) {
          const after = { ...tables[0].state.get('dice'), secret: busy.state.get('dice').secret };
          tables[0].state.apply([{ kind: 'dice', id: '', after }]);
        }
        return playBoth(random, tables, id);
      };
      return compare(tables, step, (game) => String(game.unit('lurker')?.hidden ?? true));
    };

    overSeeds('whatever the GM does with a hidden unit, notes and secret rolls', withLurker);

    overSeeds('and at night, whatever light, fire or skid marks the hidden unit makes', (random, tables) => {
      for (const game of tables)
        fog(game.run({ type: 'sky', sky: { time: 'night' } }), { kind: 'mode', mode: 'sight' });
      const condition = { name: 'Alight', icon: 'fire' };
      return withLurker(random, tables, [
        { type: 'verb', units: ['lurker'], verb: { kind: 'set-condition', condition } },
        { type: 'shove', unit: 'lurker', way: 0, steps: 1 },
      ]);
    });

    // Numbers soon have an effect, so the twin is made afresh for each command.
    overSeeds('whatever the enemies’ numbers are, unless they have a visible effect', (random, [plain, other]) => {
      const outcome = ({ state, prompt, applied }) => {
        const { changes, events } = applied.at(-1);
        const tones = changes.flatMap(({ kind, after }) => (kind === 'log' ? [after.verdict?.tone] : []));
        // What a critical hit does, such as locking a turret, is told openly. On a sheet it is a word, not a number.
        const words = JSON.stringify(state.all('unit'))
          .match(/[a-z]+/gi)
          .sort();
        // What the players are told of harm is among the things compared, so it excuses nothing.
        const shown = events.filter(({ kind }) => kind !== 'harm');
        return JSON.stringify([state.get('dice'), prompt?.unit, shown, tones, words]);
      };
      let compared = 0;
      for (let count = 0; count < 2 * COMMANDS && (plain.prompt || actor(plain)); count++) {
        other.table = new Table(ruleset, new State(plain.state.dump()), new MemoryJournal());
        for (const foe of foesOf(other))
          putUnit(other, { ...foe, sheet: withOtherNumbers(random, ruleset, foe.sheet) });
        const feeds = [plain, other].map(({ table }) => [PLAYER, SCREEN].map((seat) => new Feed(table, seat)));
        for (const feed of feeds.flat()) feed.snapshot();
        if (!playBoth(random, [plain, other], `shared-${count}`)) continue;
        if (inTheOpen(plain) !== inTheOpen(other) || outcome(plain) !== outcome(other)) continue;
        const [sent, alsoSent] = [plain, other].map(({ applied }, i) =>
          feeds[i].map((feed) => feed.update(applied.at(-1))),
        );
        expect(alsoSent).toEqual(sent);
        if (JSON.stringify(foesOf(other)) !== JSON.stringify(foesOf(plain))) compared++;
      }
      return compared;
    });

    overSeeds('whoever is under the fog, and whatever they do there', (random, tables) => {
      for (const game of tables) fog(game, { kind: 'mode', mode: 'painted' });
      for (const foe of foesOf(tables[1])) tables[1].edit(foe.id, 'name', `Other ${foe.name}`, 'profile');
      const { route } = tables[1].state.scene;
      if (route) tables[1].state.apply([{ kind: 'tile', id: tileId(FAR), after: straightHighway(FAR, route.pitch) }]);
      const keepingQuiet = (source) => (game) => {
        for (;;) {
          const command = randomCommand(source, game);
          if (command.choice?.kind !== 'target') return command;
        }
      };
      // On a road, where the enemies are decides whose turn it is, so there they drive alike.
      const seed = random.int(0, 999);
      const minds = [seed, tables[0].state.scene.route ? seed : seed + 1].map((each) =>
        keepingQuiet(randomSource(each)),
      );
      return compare(tables, (id) => {
        if (!actor(tables[0])?.fogged) return playBoth(random, tables, id);
        for (const [i, game] of tables.entries()) playUnseen(game, minds[i], id);
        return true;
      });
    });

    test.each(['painted', 'sight'])(
      'and with %s fog, none names a unit that has never been seen',
      (mode) => {
        const [random, game] = [randomSource(4), open(ruleset, starter, 4)];
        for (const foe of foesOf(game)) game.edit(foe.id, 'name', `Stranger ${foe.id} `.padEnd(30, '?'), 'profile');
        fog(fog(game, { kind: 'range', range: 2 }), { kind: 'mode', mode });
        const audience = audienceOf(game);
        audience.news();
        const strangers = new Set(foesOf(game).flatMap(({ id, fogged }) => (fogged ? id : [])));
        expect(strangers.size).toBeGreaterThan(0);
        for (let count = 0; count < 2 * COMMANDS; count++) {
          const command = randomCommand(random, game, seatFor(game));
          if (!command) break;
          game.run(command, seatFor(game));
          const { events } = game.applied.at(-1);
          for (const id of strangers) {
            const glimpsed = events.some(
              ({ unit, secret, glimpses }) => unit === id && (!secret || glimpses?.[0]?.looks),
            );
            // One that is run into is seen, though the round may end and the fog close before the command does.
            const struck = game.log().includes(`${game.unit(id)?.name} was hidden in the way`);
            if (glimpsed || struck || !game.unit(id)?.fogged) strangers.delete(id);
            else expect(audience.text()).not.toMatch(new RegExp(`"${id}"|Stranger ${id} `));
          }
        }
      },
      60_000,
    );
  },
);
