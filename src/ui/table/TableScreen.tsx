import { computed, signal } from '@preact/signals';
import { Maximize, Ruler } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Board } from '../../client/board';
import { type Calibration, zoomOf } from '../../client/camera/calibration';
import { keepLockedViews, type LockedViews } from '../../client/camera/locked-view';
import { steerTableCamera } from '../../client/camera/table-camera';
import { isRollingRoad } from '../../world/scene';
import { Minimap } from '../chase/Minimap';
import { Poster } from '../ending/Poster';
import { SaidLines } from '../events/SaidLines';
import { GoalLines } from '../goals/GoalLines';
import { TableHandout } from '../handouts/shown';
import { Hint } from '../map/Hint';
import type { MapChrome } from '../map/MapLabels';
import { MapView } from '../map/MapView';
import { RecapCard } from '../map/RecapCard';
import { type ScreenProps, useBoard } from '../open-board';
import { IconButton } from '../parts/IconButton';
import { remembered } from '../parts/remembered';
import { TableSound } from '../sound/SoundControls';
import { TurnOrder } from '../turns/TurnOrder';
import { Announcer } from './Announcer';
import { CalibrationDialog } from './CalibrationDialog';
import { Headline } from './Headline';
import { TurnCall, useTurnCaller } from './TurnCall';
import { useCovers } from './use-covers';
import '../styles/table/strip.css';

/** The chrome is laid out as if for a screen of this size, either way up, and enlarged to fit. */
const DESIGN = { long: 1120, short: 630 };
const COVERING = ':scope > :is(.turn-strip, .announcer, .table-foot, .table-corner, .hint)';

const calibration = remembered<Calibration>('calibration');
/** Zooming the page, or moving the window to another screen, changes it and fires a resize. */
const pixelRatio = signal(devicePixelRatio);
addEventListener('resize', () => {
  pixelRatio.value = devicePixelRatio;
});

/** The GM's inset is too small for anything but the map. */
const IS_INSET = location.search === '?preview=inset';

/** What the whole room sees. The GM's preview of it is never turned, blanked or calibrated. */
export function TableScreen(props: ScreenProps): JSX.Element {
  const { session } = props;
  const board = useBoard(Board, props);
  const [calibrating, setCalibrating] = useState(false);
  const { rotation, blank } = session.preview ? { rotation: 0, blank: false } : session.roomStatus.display;
  useEffect(() => {
    if (session.preview) return;
    steerTableCamera(
      board,
      computed(() => calibration.value && zoomOf(calibration.value, pixelRatio.value)),
    );
    keepLockedViews(board, remembered<LockedViews>(`locked-views.${session.table.peek()?.id}`));
  }, [board, session]);

  const caller = useTurnCaller(board);
  const parts = useRef<HTMLDivElement>(null);
  const covers = useCovers(parts, COVERING);
  const { width, height } = board.camera.size.value;
  const portrait = height > width;
  const [long, short] = portrait ? [height, width] : [width, height];
  const scale = Math.max(1, Math.min(long / DESIGN.long, short / DESIGN.short));
  // The controls come and go, as does the choice of a road, and the camera must not shift each time.
  const hasSide = !portrait && !IS_INSET && (session.seat.touch || isRollingRoad(session.view.scene));
  const chrome: MapChrome = {
    scale,
    tagScale: scale * 1.11,
    planCard: true,
    coveredRight: hasSide ? 300 * scale : 0,
    // The card of results rises this far above the camera's usual margin.
    coveredBottom: IS_INSET ? 0 : 56 * scale,
    covers: () =>
      covers.value.map(({ left, top, right, bottom }) => ({
        left: left * scale,
        top: top * scale,
        right: right * scale,
        bottom: bottom * scale,
      })),
  };
  return (
    <div class="table-screen" data-rotation={rotation} data-blank={blank} data-inset={IS_INSET}>
      <main class="stage" aria-label="Table screen" inert={blank}>
        <MapView board={board} chrome={chrome} />
        <div ref={parts} class="table-chrome" data-portrait={portrait} style={{ zoom: scale }}>
          <nav class="turn-strip" aria-label="Turn order on the table screen">
            <TurnOrder board={board} picturesOnly />
            <Headline board={board} turn={caller.shown.value} />
          </nav>
          <TurnCall board={board} caller={caller} />
          <Announcer board={board} session={session} />
          <SaidLines board={board} />
          <Hint board={board} session={session} />
          <div class="table-corner">
            <GoalLines board={board} />
            <Minimap board={board} />
          </div>
          <Poster board={board} />
          <TableHandout link={session} />
          <div class="table-foot">
            <RecapCard board={board} maxLines={3} withDice />
            {!session.preview && (
              <div class="table-setup">
                <IconButton label="Match the miniatures" onClick={() => setCalibrating(true)}>
                  <Ruler size={16} />
                </IconButton>
                {document.fullscreenEnabled && (
                  <IconButton label="Full screen" onClick={() => document.documentElement.requestFullscreen()}>
                    <Maximize size={16} />
                  </IconButton>
                )}
                <TableSound board={board} session={session} />
              </div>
            )}
          </div>
        </div>
      </main>
      {calibrating && <CalibrationDialog calibration={calibration} onClose={() => setCalibrating(false)} />}
    </div>
  );
}
