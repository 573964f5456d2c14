import type { JSX } from 'preact';
import { capitalised } from '../../engine/store/words';
import { fieldsOfSky, type Sky, type SkyFields, skyFrom, TIMES, WEATHER_CHOICES } from '../../world/sky';

export function SkyPicker({ sky, onChange }: { sky: Sky; onChange(sky: Sky): unknown }): JSX.Element {
  const fields = fieldsOfSky(sky);
  const row = (field: keyof SkyFields, choices: readonly string[]): JSX.Element => (
    <fieldset class="segmented">
      <legend>{capitalised(field)}</legend>
      {choices.map((choice) => (
        <button
          key={choice}
          type="button"
          class="sky-choice"
          aria-pressed={fields[field] === choice}
          onClick={() => onChange(skyFrom({ ...fields, [field]: choice }))}
        >
          {capitalised(choice)}
        </button>
      ))}
    </fieldset>
  );
  return (
    <div class="sky-picker">
      {row('time', TIMES)}
      {row('weather', WEATHER_CHOICES)}
    </div>
  );
}
