import { computed } from '@preact/signals';
import type { Cue } from '../../client/animation';
import type { Board } from '../../client/board';
import { momentOf } from '../../engine/commands/moment';
import type { Reader } from '../../engine/store/state';
import { isSecretUnit } from '../../engine/visibility/pointing';
import { CHIMES } from './chimes';
import { voiceOf } from './placing';
import { soundsOf } from './score';
import type { Speaker } from './speaker';

/** No two shots are quite alike. */
const VARIETY_CENTS = 80;

/** The turn, if the players can see whose it is, or else that the fight has ended. */
function stageOf(view: Reader): string | null {
  const { fight, game } = view;
  if (!fight.on) return fight.outcome ? 'ended' : null;
  const active = view.get('unit', fight.active ?? '');
  return active && !isSecretUnit(active) ? momentOf(game, fight).turn : null;
}

/** Plays what happens on a board, until the function that it gives is called. `turned` is its screen's rotation. */
export function playTable(
  { animation, camera, link }: Board,
  speaker: Pick<Speaker, 'play' | 'hush'>,
  turned: number,
): () => void {
  const begin = (cue: Cue): void => {
    for (const placed of soundsOf(link.view, cue))
      speaker.play({
        ...voiceOf(placed, camera.viewport.peek(), turned),
        detune: VARIETY_CENTS * (2 * Math.random() - 1),
      });
  };
  const hush = (): void => speaker.hush();
  animation.cues.on('begin', begin);
  animation.cues.on('stop', hush);

  // Opening another encounter, or winding through a replay, is no new turn.
  const now = computed(() => ({
    stage: stageOf(link.view),
    showing: link.roomStatus.replaying ? null : link.view.game.encounter,
  }));
  let before = now.peek();
  const unsubscribe = now.subscribe(({ stage, showing }) => {
    if (stage && stage !== before.stage && showing && showing === before.showing)
      speaker.play({ sound: stage === 'ended' ? CHIMES.ending : CHIMES.turn });
    before = { stage, showing };
  });

  return () => {
    animation.cues.off('begin', begin);
    animation.cues.off('stop', hush);
    unsubscribe();
    hush();
  };
}
