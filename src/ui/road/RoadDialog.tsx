import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { errorInRoad, isUsual, type RoadDesign, USUAL_ROAD } from '../../road-tiles/road-rules';
import { TABLE_NAMES, TABLE_TITLES } from '../../road-tiles/shapes';
import { Dialog } from '../parts/Dialog';
import { Warning } from '../parts/Warning';
import { Extras, PinRows, TableRows } from './RoadParts';
import '../styles/gm/road.css';

const PAGES = { route: 'Route', ...TABLE_TITLES, extras: 'Extras', pins: 'Pins' };
type Page = keyof typeof PAGES;

interface Props<Road extends RoadDesign> {
  title: string;
  road: Road;
  /** In tiles, if the road has a length. */
  length: number | undefined;
  /** For a chase that is under way. */
  reached?: number;
  isPassed?(tile: number): boolean;
  /** A first page, for what else the road has. */
  route?: JSX.Element;
  /** They go in the footer. */
  children?: ComponentChildren;
  onChange(road: Road): void;
  /** Resolves to the reason, if it is refused. */
  onSave(): Promise<string | null>;
  onClose(): void;
}

/** A road's tables, extras and pins. It is saved whole, since a table may be unplayable half-way through an edit. */
export function RoadDialog<Road extends RoadDesign>(props: Props<Road>): JSX.Element {
  const { road, route, length = Infinity, onClose } = props;
  const [page, setPage] = useState<Page>(route ? 'route' : 'highway');
  const [refusal, setRefusal] = useState<string | null>(null);
  const change = (some: Partial<RoadDesign>): void => {
    setRefusal(null);
    props.onChange({ ...road, ...some });
  };
  const save = async (): Promise<void> => {
    const reason = await props.onSave();
    setRefusal(reason);
    if (!reason) onClose();
  };
  const whyIdle = (tile: number): string =>
    props.isPassed?.(tile) ? 'The road is past this tile' : tile > length ? 'Beyond the destination' : '';
  const error = errorInRoad(road);
  const table = TABLE_NAMES.find((name) => name === page);
  return (
    <Dialog wide title={props.title} onClose={onClose}>
      <div class="road-editor">
        <div class="garage-bar">
          <fieldset class="segmented" aria-label="Part of the road">
            {(Object.keys(PAGES) as Page[]).slice(route ? 0 : 1).map((each) => (
              <button key={each} type="button" aria-pressed={each === page} onClick={() => setPage(each)}>
                {PAGES[each]} {each === 'pins' && road.pins.length > 0 && <small>{road.pins.length}</small>}
              </button>
            ))}
          </fieldset>
          {!isUsual(road) && (
            <button type="button" class="quiet" onClick={() => change({ ...USUAL_ROAD, pins: road.pins })}>
              Back to the usual tables
            </button>
          )}
        </div>
        <div key={page} class="road-page">
          {page === 'route' && route}
          {table && (
            <TableRows
              from={table}
              value={road.tables[table]}
              onChange={(rows) => change({ tables: { ...road.tables, [table]: rows } })}
            />
          )}
          {page === 'extras' && <Extras value={road.extras} onChange={(extras) => change({ extras })} />}
          {page === 'pins' && (
            <PinRows
              value={road.pins}
              reached={props.reached ?? 0}
              whyIdle={whyIdle}
              onChange={(pins) => change({ pins })}
            />
          )}
        </div>
        <div role="alert">{(error ?? refusal) && <Warning>{error ?? refusal}</Warning>}</div>
        <footer>
          {props.children}
          <button type="button" class="primary" disabled={error !== null} data-once onClick={save}>
            Save
          </button>
        </footer>
      </div>
    </Dialog>
  );
}
