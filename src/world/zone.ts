import { z } from 'zod';

/** Who may enter a zone goes by these, from the smallest up. */
export const SIZES = ['tiny', 'small', 'medium', 'large', 'enormous', 'monstrous'] as const;
export const COVERS = ['none', 'light', 'medium', 'heavy'] as const;

const MAX_LINKS = 50;
const zoneIds = z.array(z.string().max(100)).max(MAX_LINKS);

/** A named part of the map, for rules that count in zones. Those that share an edge are neighbours. */
export const zoneFields = {
  name: z.string().trim().min(1).max(40).meta({ title: 'Name' }),
  foot: z.boolean().meta({ title: 'Open on foot' }),
  vehicles: z.enum(['none', ...SIZES]).meta({ title: 'Ground vehicles up to' }),
  flyers: z.boolean().meta({ title: 'Open to flyers' }),
  cover: z.enum(COVERS).meta({ title: 'Cover' }),
  /** The GM's exceptions, as ids of other zones. One that either zone lists holds for both. */
  linked: zoneIds,
  cut: zoneIds,
};
