import { z } from 'zod';

export const TIMES = ['day', 'dusk', 'night'] as const;
export const WEATHERS = ['rain', 'dust'] as const;

/** Weather is only a look. */
export const skySchema = z.strictObject({ time: z.enum(TIMES), weather: z.enum(WEATHERS).optional() });

export type Sky = z.infer<typeof skySchema>;

interface UnderASky {
  sky?: Sky | undefined;
}

export const CLEAR_DAY: Sky = { time: 'day' };

export const skyOf = ({ sky }: UnderASky): Sky => sky ?? CLEAR_DAY;

export const isDay = (scene: UnderASky): boolean => skyOf(scene).time === 'day';

/** A clear day is stored as no sky at all. */
export function withSky<Scene extends UnderASky>(scene: Scene, sky: Sky = CLEAR_DAY): Scene {
  const { sky: _, ...rest } = scene;
  return (sky.time === 'day' && !sky.weather ? rest : { ...rest, sky }) as Scene;
}

/** A sky as a form has it. */
export interface SkyFields {
  time: Sky['time'];
  weather: (typeof WEATHER_CHOICES)[number];
}

export const WEATHER_CHOICES = ['clear', ...WEATHERS] as const;

export const fieldsOfSky = ({ time, weather }: Sky): SkyFields => ({ time, weather: weather ?? 'clear' });

export const skyFrom = ({ time = 'day', weather = 'clear' }: Partial<SkyFields>): Sky =>
  weather === 'clear' ? { time } : { time, weather };

/** Such as "night, with rain". */
export const skyInWords = ({ time, weather }: Sky): string => (weather ? `${time}, with ${weather}` : time);
