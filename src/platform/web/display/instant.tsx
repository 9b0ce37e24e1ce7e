import type { ReactElement } from 'react';
import { formatInstant } from '../../../rules/calendar.ts';

/** A moment on the clock of Brasília, to the minute unless `seconds` is asked for. */
export function Instant({ value, seconds }: { value: string; seconds?: boolean }): ReactElement {
  const text = formatInstant(new Date(value));
  return (
    <time dateTime={value} style={{ whiteSpace: 'nowrap' }}>
      {seconds ? text : text.slice(0, -3)}
    </time>
  );
}
