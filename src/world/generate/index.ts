import { radians } from '../../geometry/angle';
import { chanceOf, pick } from '../../geometry/chance';
import type { GridKind } from '../../geometry/grid';
import type { Feature } from '../feature';
import type { Land } from '../land';
import { withLamps } from '../maps/lamps';
import type { Measure } from '../measure';
import { enlarged, rounded, shifted, turnedAbout } from '../reshape';
import type { Scale, Scene } from '../scene';
import { enlargementOf, LAMP_REACH, lamp, type NewFeature, numbered, xyOf } from '../scenery';
import { USUAL_START } from '../start-area';
import { district } from './district';
import { highway } from './highway';
import { quayside } from './quayside';
import { Site } from './site';
import { town } from './town';
import { wasteland } from './wasteland';
import { canyon, forest, snow } from './wilds';
import { type Naming, zonesOn } from './zones';

export const MAP_STYLES = ['town', 'highway', 'wasteland', 'city', 'docks', 'canyon', 'forest', 'snow'] as const;
type MapStyle = (typeof MAP_STYLES)[number];

export interface MapRecipe {
  style: MapStyle;
  seed: number;
  grid: GridKind;
  scale: Scale;
  measure?: Measure | undefined;
  /** In cells. Maps from 30 to 200 across look best. */
  width: number;
  height: number;
}

export interface GeneratedMap {
  scene: Scene;
  features: Feature[];
}

interface Style extends Naming {
  layOut(site: Site): number;
  ground: Scene['ground'];
  /** The land whose look it is painted in, in place of `ground`. */
  land?: Land;
  endings: readonly string[];
}

const words = (list: string): string[] => list.split(' ');
const RURAL = words(
  'Alder Ash Barley Beacon Bramble Crow Elm Fox Hazel Heron Holly Kiln Lark Mill Oak Otter Rook Thorn Willow Wren',
);
const BLEAK = words(
  'Bitter Bleached Bone Broken Buzzard Cinder Dead Dust Flint Gallows Jackal Lost Rattle Red Rust Salt Scorched Shale Tar Thirsty',
);
const TRADE = words(
  'Amber Anchor Brass Chandler Coal Copper Cotton Crown Empire Foundry Glass Granary Iron Lantern Mercer Pepper Silver Tallow Timber Union',
);
const COLD = words(
  'Bear Bitter Bleak Blue Elk Frost Glass Grey Hare Hoar Howling Lynx North Pale Raven Rime Silent Sleet White Wolf',
);

// biome-ignore format: a table
const STYLES: Record<MapStyle, Style> = {
  town:      { layOut: town,      ground: 'grass', epithets: RURAL, endings: words('Cross Green End'),    onRoad: words('Street Row'),    offRoad: words('Green Close Common') },
  highway:   { layOut: highway,   ground: 'grass', epithets: RURAL, endings: words('Bypass Turnpike'),    onRoad: words('Straight Mile'), offRoad: words('Meadow Heath Common') },
  wasteland: { layOut: wasteland, ground: 'scrub', epithets: BLEAK, endings: words('Flats Wastes Basin'), onRoad: words('Trail Run'),     offRoad: words('Flats Pan Barrens') },
  city:      { layOut: district,  ground: 'scrub', land: 'city',   epithets: TRADE, endings: words('District Quarter'),   onRoad: words('Avenue Parade'), offRoad: words('Street Block Court') },
  docks:     { layOut: quayside,  ground: 'scrub', land: 'docks',  epithets: TRADE, endings: words('Wharf Quay Docks'),   onRoad: words('Road Gate'),     offRoad: words('Wharf Reach') },
  canyon:    { layOut: canyon,    ground: 'scrub', land: 'canyon', epithets: BLEAK, endings: words('Canyon Gulch Gorge'), onRoad: words('Narrows Run'), offRoad: words('Wash Draw Flats') },
  forest:    { layOut: forest,    ground: 'grass', land: 'forest', epithets: RURAL, endings: words('Pass Forest Gap'),    onRoad: words('Bend Climb'),  offRoad: words('Glade Hollow Clearing') },
  snow:      { layOut: snow,      ground: 'scrub', land: 'snow',   epithets: COLD,  endings: words('Pass Col Heights'),   onRoad: words('Bend Climb'),  offRoad: words('Drifts Slope Snowfield') },
};

const LIT_YARDS = words('Yard Market Services Farm Camp');
const ZONE_CELLS = 20;
const ENTRY_DEPTH = 8;
/** The least that a layout needs each way, before it is enlarged. */
const LEAST_SITE = 10;

/** The same recipe always gives the same map. */
export function generateMap({ style, seed, grid, scale, measure, width, height }: MapRecipe): GeneratedMap {
  const { layOut, ground, land, endings, ...naming } = STYLES[style];
  const chance = chanceOf(seed, MAP_STYLES.indexOf(style));
  const name = `${pick(chance, naming.epithets)} ${pick(chance, endings)}`;
  const by = Math.min(enlargementOf({ scale, measure }), Math.max(1, Math.min(width, height) / LEAST_SITE));
  // Nothing can drive due east on flat-topped hexes, so there the site is turned to run south.
  const turned = grid === 'flat-hex';
  const [along, across] = turned ? [height, width] : [width, height];
  const site = new Site(along / by, across / by, grid === 'square' ? 0 : Math.tan(radians(30)), chance, by);
  const roadY = layOut(site);
  const onMap = (newFeature: NewFeature): NewFeature => {
    const whole = enlarged(newFeature, by);
    return rounded(turned ? shifted(turnedAbout(whole, { x: 0, y: 0 }, 90), { x: width, y: 0 }) : whole);
  };
  const zones = zonesOn(site, ZONE_CELLS / by, roadY, naming);
  const yardLamps = site.landmarks.flatMap(({ at, noun }) =>
    LIT_YARDS.includes(noun) ? lamp(xyOf(at), LAMP_REACH) : [],
  );
  const ownLamps = site.newFeatures.filter((each) => each.kind === 'lamp');
  const unlit = site.newFeatures.filter((each) => each.kind !== 'lamp');
  const depth = Math.min(ENTRY_DEPTH * by, along * 0.4);
  // On the main road, with clear road behind.
  const centre = turned ? { x: width - roadY * by, y: depth } : { x: depth, y: roadY * by };
  const start = { ...USUAL_START[scale], centre, heading: turned ? 180 : 90, speed: 0 };
  return {
    scene: {
      name,
      grid,
      scale,
      ...(measure && { measure }),
      width,
      height,
      ground,
      ...(land && { land }),
      seed,
      start,
    },
    features: numbered(withLamps([...unlit, ...zones], site, [...ownLamps, ...yardLamps]).map(onMap)),
  };
}
