import { chanceOf } from '../../geometry/chance';
import { district } from './district';
import { highway } from './highway';
import { type GeneratedMap, type MapSize, mapIn, type Style } from './map';
import { quayside } from './quayside';
import { town } from './town';
import { wasteland } from './wasteland';
import { canyon, forest, snow } from './wilds';

export const MAP_STYLES = ['town', 'highway', 'wasteland', 'city', 'docks', 'canyon', 'forest', 'snow'] as const;
type MapStyle = (typeof MAP_STYLES)[number];

export interface MapRecipe extends MapSize {
  style: MapStyle;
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

/** The same recipe always gives the same map. */
export const generateMap = ({ style, ...size }: MapRecipe): GeneratedMap =>
  mapIn(STYLES[style], chanceOf(size.seed, MAP_STYLES.indexOf(style)), size);
