import type { ReactElement } from 'react';
import type { DeliveryState } from '../schemas.ts';
import type { Tally } from './delivery.ts';
import classes from './tally.module.css';

const settledFirst: DeliveryState[] = ['agreed', 'disputed', 'read', 'unread'];

/** Each state's share. It only backs up figures that are written beside it. */
export function TallyBar({ tally }: { tally: Tally | undefined }): ReactElement {
  return (
    <span className={classes.bar} aria-hidden>
      {settledFirst.map((state) =>
        tally?.[state] ? <span key={state} data-state={state} style={{ flexGrow: tally[state] }} /> : null,
      )}
    </span>
  );
}
