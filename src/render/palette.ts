import type { Colour } from '../world/unit';

export const CHROME = {
  ink: '#11161C',
  panel: '#181F27',
  raised: '#232C37',
  line: '#33404E',
  text: '#F3F0E8',
  dim: '#A7B2BE',
} as const;

export const SIGNAL = { go: '#7FDBFF', risk: '#FFB83D', foe: '#FF7A66' } as const;

/** What only the GM sees. */
export const PAPER = '#E8D9B5';

export const UNIT_COLOURS: Record<Colour, string> = {
  sky: '#56B4E9',
  gold: '#F0E442',
  mint: '#22AD80',
  rose: '#FFC4E1',
  iris: '#9580FF',
  coral: SIGNAL.foe,
  steel: '#A3ADB8',
  white: '#FBFAF6',
  plum: '#D457C4',
  lime: '#A6E04A',
  cobalt: '#4C78F0',
  bronze: '#C98F4E',
};

/** Muted, and never a signal colour, so that vehicles and overlays stand out. */
export const TERRAIN = {
  grass: '#6C7859',
  scrub: '#968B6A',
  dirt: '#8F7D64',
  soil: '#75684D',
  asphalt: '#484E55',
  paving: '#95938A',
  barrier: '#C9C6B8',
  tree: '#4C6B4A',
  water: '#50716F',
  cliff: '#9C7657',
  rock: '#8F8B80',
  tile: '#A8705A',
  slate: '#6B7A88',
  thatch: '#A58A68',
  metal: '#7F8C92',
  brick: '#9A6652',
  timber: '#806649',
  rust: '#8A5A3E',
  rubber: '#30353C',
  soot: '#22232A',
  unexplored: '#141B23',
} as const;

export const SUNLIGHT = '#FFF1D6';
export const SHADE = '#141C2B';
export const SHADOW = { colour: '#101826', alpha: 0.3 } as const;

/** The red, green and blue of a `#RRGGBB` colour, each from 0 to 255. */
export function channelsOf(colour: string): [red: number, green: number, blue: number] {
  const value = Number.parseInt(colour.slice(1, 7), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

const hexByte = (value: number): string => Math.round(value).toString(16).padStart(2, '0');

/** The colour that lies `share` of the way from one `#RRGGBB` colour to another. */
export function mix(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  const mixed = channelsOf(from).map((channel, i) => channel + ((target[i] as number) - channel) * share);
  return `#${mixed.map(hexByte).join('')}`;
}

export const light = (colour: string, share: number): string => mix(colour, SUNLIGHT, share);
export const shade = (colour: string, share: number): string => mix(colour, SHADE, share);

/** Lighter for a positive amount, darker for a negative one. */
export const tone = (colour: string, amount: number): string =>
  amount < 0 ? shade(colour, -amount) : light(colour, amount);

export const translucent = (colour: string, alpha: number): string => colour + hexByte(alpha * 255);

/** The go colour, deepened so that it stays blue when it is thinned over the ground. */
export const GO_TINT = mix(SIGNAL.go, '#1E9BE0', 0.55);
