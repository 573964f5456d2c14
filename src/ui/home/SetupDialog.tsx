import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Starter } from '../../engine/contract/ruleset';
import { keptIn, type SavedRoad } from '../../protocol/roads';
import { designOf, routeOf } from '../../road-tiles/kept-road';
import type { RoadDesign } from '../../road-tiles/road-rules';
import { FormDialog } from '../forms/FormDialog';
import { RoadField } from '../road/RoadField';
import { hostKey } from './keyring';

interface Props {
  title: string;
  setup: NonNullable<Starter['setup']>;
  /** Resolves to the reason, if it is refused. */
  onStart(values: unknown, road?: RoadDesign): Promise<string | null>;
  onClose(): void;
}

/** A starter's form. One that sets a route is offered the garage's roads. */
export function SetupDialog({ title, setup, onStart, onClose }: Props): JSX.Element {
  const [road, setRoad] = useState<SavedRoad | undefined>(undefined);
  const hasRoute = 'pitch' in (setup.initial as object);
  return (
    <FormDialog
      wide
      title={title}
      action="Start"
      form={setup}
      above={(fill) =>
        hasRoute && (
          <RoadField
            gmKey={hostKey()}
            chosen={road}
            onChoose={(chosen) => {
              setRoad(chosen);
              if (chosen) fill(routeOf(keptIn(chosen)));
            }}
          />
        )
      }
      onSubmit={(values) => onStart(values, road && designOf(road.road))}
      onClose={onClose}
    />
  );
}
