import { z } from 'zod';
import { choice } from '../engine/contract/fields';
import type { Opening, Placement, Template } from '../engine/contract/ruleset';
import { HEXES } from '../road-tiles/lattice';
import { straightHighway } from '../road-tiles/tables';
import { type Route, routeSchema } from '../world/scene';
import { type SkyFields, skyFrom, TIMES, WEATHER_CHOICES, withSky } from '../world/sky';
import type { StartArea } from '../world/start-area';
import { type Colour, PARTY_COLOURS } from '../world/unit';

// A chase of the GM's own: its form, and the opening that the form's values make.

const MAX_A_SIDE = 10;
/** Rows of the highway, from its middle. */
const LANE_ORDER = [0, -2, 2];
/** More than a first mandatory move, so that no chase opens with a crash. */
const PURSUERS_BEHIND = 11;
/** Room for a party and its pursuers, on a road that opens with nobody on it. */
const EMPTY_ROAD_BEHIND = 20;

/** Three lanes of the highway, at a cruising pace. */
const ROLLING_START: StartArea = { centre: { x: -2, y: 0 }, length: 8, width: 5, heading: 90, speed: 10 };

const SECTIONS = [
  { fields: ['legs', 'time', 'weather', 'traffic', 'riders', 'pursuers'] },
  { title: 'More', folded: '', fields: [] },
];

export interface Entrant {
  name: string;
  template: string;
}

export interface ChaseSetup extends Route, Partial<SkyFields> {
  seed: number | null;
  riders: Entrant[];
  pursuers: Entrant[];
}

export function chaseSetupSchema(templates: readonly Template[], rider: Entrant, pursuer: Entrant): z.ZodObject {
  const entrant = z.strictObject({
    name: z.string().trim().min(1).max(40).meta({ title: 'Name' }),
    template: z.enum(templates.map(({ id }) => id)).meta({
      title: 'Rides',
      labels: Object.fromEntries(templates.map(({ id, name }) => [id, name])),
    }),
  });
  return routeSchema
    .extend({
      time: choice('Time', TIMES).optional(),
      weather: choice('Weather', WEATHER_CHOICES).optional(),
      seed: z.int32().nullable().meta({ title: 'Seed', description: 'Empty for a new road' }),
      riders: z
        .array(entrant.meta({ examples: [rider] }))
        .min(1)
        .max(MAX_A_SIDE)
        .meta({ title: 'Riders' }),
      pursuers: z
        .array(entrant.meta({ examples: [pursuer] }))
        .max(MAX_A_SIDE)
        .meta({ title: 'Pursuers' }),
    })
    .meta({ sections: SECTIONS });
}

/** The entrants on a starting grid, heading east, with the first of the quarry at the origin. */
export function startingGrid(setup: ChaseSetup, templateOf: (id: string) => Template): Placement[] {
  const { riders, pursuers, partyPursues } = setup;
  const line = (entrants: Entrant[], side: 'party' | 'foe', back: number): Placement[] =>
    entrants.map(({ name, template }, index) => {
      const r = LANE_ORDER[index % LANE_ORDER.length] as number;
      const at = { ...HEXES.centre({ q: -back - 2 * index - r / 2, r }), heading: 90 };
      const colour = side === 'foe' ? 'coral' : (PARTY_COLOURS[index % PARTY_COLOURS.length] as Colour);
      return {
        id: `${side === 'foe' ? 'pursuer' : 'rider'}-${index + 1}`,
        template: templateOf(template),
        name,
        side,
        colour,
        at,
      };
    });
  const back = 2 * ((partyPursues ? pursuers : riders).length - 1) + PURSUERS_BEHIND;
  return [...line(riders, 'party', partyPursues ? back : 0), ...line(pursuers, 'foe', partyPursues ? 0 : back)];
}

export const underSkyOf = (setup: ChaseSetup, opening: Opening): Opening => ({
  ...opening,
  scene: withSky(opening.scene, skyFrom(setup)),
});

export function chaseOpening(name: string, setup: ChaseSetup, units: Placement[]): Opening {
  const { pitch, seed } = setup;
  const route = z.object(routeSchema.shape).parse(setup);
  const rearmost = units.length > 0 ? Math.min(...units.map(({ at }) => at.x)) : -EMPTY_ROAD_BEHIND;
  const tilesBehind = Math.ceil(-rearmost / pitch);
  return underSkyOf(setup, {
    scene: {
      name,
      grid: HEXES.kind,
      scale: 'dm',
      width: pitch,
      height: pitch,
      ground: 'scrub',
      // Players are sent the scene, so it must not hold the seed of the dice. The server picks one of its own.
      seed: 0,
      route,
      start: ROLLING_START,
    },
    features: [],
    tiles: Array.from({ length: tilesBehind + 1 }, (_, back) => straightHighway({ q: 0 - back, r: 0 }, pitch)),
    units,
    ...(seed !== null && { seed }),
  });
}
