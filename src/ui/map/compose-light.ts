import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Board } from '../../client/board';
import { type Glow, glowOf } from '../../engine/space/light';
import type { Beam } from '../../render/light/beam';
import { PLAIN_NIGHT, type SkyPaint } from '../../render/light/sky';
import type { Token } from '../../render/picture';

const NONE: readonly Beam[] = [];

const painter = signal<typeof import('../../render/light') | null>(null);

/** The sky's paint, and the lights that the tokens carry. The painter is loaded when a sky first needs it. */
export function composeLight(
  { link, ruleset, animation, selection }: Board,
  tokens: () => readonly Token[],
): { sky: ReadonlySignal<SkyPaint | undefined>; beams: ReadonlySignal<readonly Beam[]> } {
  const scene = computed(() => link.view.scene);
  effect(() => {
    if (scene.value.sky && !painter.peek())
      void import('../../render/light').then((loaded) => (painter.value = loaded));
  });
  const sky = computed(() => {
    if (!scene.value.sky) return undefined;
    if (!painter.value) return scene.value.sky.time === 'night' ? PLAIN_NIGHT : undefined;
    // A whole new view brings a new scene.
    return painter.value.skyPaintOf(untracked(() => link.view));
  });
  const maker = computed(() => painter.value && new painter.value.Beams());

  let glows = new Map<string, Glow>();
  const beams = computed(() => {
    if (!sky.value?.isDark || !maker.value) return NONE;
    const { view } = link;
    const before = glows;
    glows = new Map();
    const carriers = tokens().flatMap((token) => {
      const planner = token.look === 'ghost' ? selection.unit.value : undefined;
      const isOwnGhost = planner?.art === token.art && planner.colour === token.colour;
      const unit = isOwnGhost ? planner : view.get('unit', token.id);
      // One that is driving into the fog has left the view, and goes on as it was last seen.
      const glow = unit ? glowOf(view, ruleset, animation.shown(unit)) : token.look !== 'ghost' && before.get(token.id);
      if (!glow || glows.has(token.id)) return [];
      glows.set(token.id, glow);
      return { ...token, glow: isOwnGhost ? { ...glow, fire: false } : glow };
    });
    return maker.value.of(view, carriers);
  });
  return { sky, beams };
}
