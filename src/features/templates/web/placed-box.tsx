import { type KeyboardEvent, type PointerEvent, type ReactElement, useRef } from 'react';
import { nudged, type Point } from '../../layouts/web/boxes.ts';
import type { PageSize, Placement } from '../schemas.ts';
import { useFieldName } from './template.ts';
import classes from './templates.module.css';

interface PlacedBoxProps {
  placement: Placement;
  page: PageSize;
  /** Pixels to a point. */
  scale: number;
  chosen: boolean;
  onChoose: () => void;
  /** Null removes it. */
  onChange: (placement: Placement | null) => void;
  describedBy: string;
}

const steps: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const longStep = 10;

/** One field on the page, moved and resized by pointer or keyboard. */
export function PlacedBox({
  placement,
  page,
  scale,
  chosen,
  onChoose,
  onChange,
  describedBy,
}: PlacedBoxProps): ReactElement {
  const { field, left, top, right, bottom, size, align } = placement;
  const name = useFieldName()(field);
  const drag = useRef<{ from: Point; start: Placement; resizes: boolean } | null>(null);

  function press(event: PointerEvent<HTMLElement>): void {
    if (!event.isPrimary || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    // Safari gives a pressed button no focus.
    event.currentTarget.focus({ preventScroll: true });
    const resizes = event.target instanceof HTMLElement && 'corner' in event.target.dataset;
    drag.current = { from: { x: event.clientX, y: event.clientY }, start: placement, resizes };
  }

  function move({ clientX, clientY }: PointerEvent): void {
    if (!drag.current) return;
    const { from, start, resizes } = drag.current;
    onChange({
      ...start,
      ...nudged(start, { x: (clientX - from.x) / scale, y: (clientY - from.y) / scale }, resizes, page),
    });
  }

  function type(event: KeyboardEvent): void {
    const step = steps[event.key];
    if (!step && event.key !== 'Delete' && event.key !== 'Backspace') return;
    event.preventDefault();
    const length = event.altKey ? longStep : 1;
    onChange(
      step
        ? { ...placement, ...nudged(placement, { x: step.x * length, y: step.y * length }, event.shiftKey, page) }
        : null,
    );
  }

  return (
    <button
      type="button"
      className={classes.box}
      aria-pressed={chosen}
      aria-describedby={describedBy}
      title={name}
      style={{ left: left * scale, top: top * scale, width: (right - left) * scale, height: (bottom - top) * scale }}
      onFocus={onChoose}
      onClick={onChoose}
      onPointerDown={press}
      onPointerMove={move}
      onLostPointerCapture={() => {
        drag.current = null;
      }}
      onKeyDown={type}
    >
      <span style={{ fontSize: size * scale, textAlign: align }}>{name}</span>
      {chosen && <i data-corner />}
    </button>
  );
}
