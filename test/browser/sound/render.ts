import { limiterInto } from '../../../src/ui/sound/limiter';
import { synthesise } from '../../../src/ui/sound/synth';

export const RATE = 48_000;
/** The limiter takes a moment to settle when it is new. */
const SETTLING = 0.25;

/** Runs in the page: the samples of some sounds that begin together, at full volume. */
export async function render(sounds, seconds) {
  const context = new OfflineAudioContext(1, RATE * (SETTLING + seconds), RATE);
  const limiter = limiterInto(context.destination);
  for (const sound of sounds) synthesise(sound, limiter, SETTLING);
  return (await context.startRendering()).getChannelData(0).slice(RATE * SETTLING);
}

const loudest = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const rms = (samples) => Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

/** A coarse spectrogram of the first second, in 6 bands and 20 slices, scaled so that loudness does not count. */
function shapeOf(samples) {
  const shape = [];
  let rest = samples.slice(0, RATE);
  for (const hz of [100, 250, 600, 1400, 3200, 8000]) {
    let low = 0;
    const band = rest.map((sample) => {
      low += (sample - low) * (1 - Math.exp((-2 * Math.PI * hz) / RATE));
      return low;
    });
    rest = rest.map((sample, i) => sample - band[i]);
    for (let start = 0; start < RATE; start += RATE / 20) shape.push(rms(band.subarray(start, start + RATE / 20)));
  }
  return shape.map((value) => value / Math.hypot(...shape));
}

export async function measure(sounds, seconds) {
  const samples = await render(sounds, seconds + 1);
  return { peak: loudest(samples), after: loudest(samples.subarray(RATE * (seconds + 0.05))), shape: shapeOf(samples) };
}
