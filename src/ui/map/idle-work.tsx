import { effect, type ReadonlySignal, signal } from '@preact/signals';
import { render } from 'preact';
import { Board } from '../../client/board';
import { refuse } from '../../engine/store/refusal';
import { toward } from '../../geometry/angle';
import type { Picture } from '../../render/picture';
import type { Stage } from '../../render/stage';
import { type MapChrome, MapLabels } from './MapLabels';
import { destinationOverlay } from './overlays/destination-overlay';
import { merged } from './overlays/overlay';
import { planOverlay, regionsOf } from './overlays/plan-overlay';

// What a still screen does so that the next drag is quick.

/** A screen that has been still this long has time to spare. */
const STILL_MS = 250;
/** Code that has not run yet takes several frames over a move. After this many, it fits in one. */
const REHEARSALS = 12;

interface Screen {
  board: Board;
  chrome: MapChrome;
  stage: Stage;
  picture: ReadonlySignal<Picture>;
}

/** Plans and draws one move of the selected unit, on a board that nobody sees and that sends nothing. */
function rehearse({ board, chrome, stage, picture }: Screen, count: number): void {
  const { view, seat, roomStatus } = board.link;
  const unit = board.selection.unit.value;
  if (!unit) return;
  const standIn = new Board(
    { view, seat, roomStatus, send: async () => refuse('This is a rehearsal.') },
    board.ruleset,
  );
  const { viewport } = picture.value;
  standIn.camera.viewport.value = viewport;
  standIn.selection.select(unit.id);
  const aim = toward(unit.pose, unit.pose.heading + 25 * ((count % 5) - 2), 4 + 2 * count);
  standIn.tools.drive.grab(unit.pose)?.move(aim);

  const plan = merged([destinationOverlay(standIn, viewport.zoom), planOverlay(standIn, viewport.zoom)]);
  const { tokens, lines } = picture.value;
  const regions = regionsOf(standIn, standIn.driver.draft.value?.gait.id);
  stage.rehearse({
    ...picture.value,
    ...plan,
    regions,
    lines: lines.with(0, plan.lines),
    tokens: [...tokens, ...plan.tokens],
  });
  const page = document.createElement('div');
  render(<MapLabels board={standIn} overlay={signal(plan)} chrome={chrome} />, page);
  render(null, page);
  standIn.selection.choose(null);
}

/** Plans the selected unit's reach ahead, and on a new page rehearses a few moves. Each is a task of its own, so input gets in between. */
export function workWhenStill(screen: Screen): void {
  const { driver, destinationPlan, selection, animation, camera } = screen.board;
  let rehearsed = 0;
  effect(() => {
    camera.viewport.value;
    animation.moment.value;
    if (selection.chosen.value || !(driver.plainOffer.value ?? destinationPlan.plainOffer.value)) return;
    const rehearseNext = (): void => {
      rehearse(screen, rehearsed++);
      if (rehearsed < REHEARSALS) timer = setTimeout(rehearseNext);
    };
    let timer = setTimeout(() => {
      const isQuick = !driver.plainOffer.value || driver.prepare();
      if (isQuick && rehearsed < REHEARSALS) timer = setTimeout(rehearseNext);
    }, STILL_MS);
    return () => clearTimeout(timer);
  });
}
