import { Checkbox } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { type KeyboardEvent, type ReactElement, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Money } from '../../../../platform/web/display/money.tsx';
import type { Selection } from '../../../../platform/web/list/use-selection.ts';
import classes from './payslip-list.module.css';
import { holdOf, nameOf, type ReviewedPayslip } from './reviewed-payslip.ts';

interface PayslipListProps {
  payslips: ReviewedPayslip[];
  current: ReviewedPayslip | undefined;
  /** Whether the current payslip is on show beside the list. */
  wide: boolean;
  selection: Selection<ReviewedPayslip> | undefined;
  onMove: (payslip: ReviewedPayslip) => void;
  onOpen: (payslip: ReviewedPayslip) => void;
}

/** Only the current row takes the Tab key, so the page is two presses away; the arrows move between rows. */
export function PayslipList({ payslips, current, wide, selection, onMove, onOpen }: PayslipListProps): ReactElement {
  const { t } = useTranslation(['payslips/web/review', 'common']);
  const rows = useRef<HTMLUListElement>(null);

  // Resolving a payslip removes the button that had the focus; the keyboard carries on from the next row.
  const currentId = current?.id;
  const lastId = useRef(currentId);
  useEffect(() => {
    if (lastId.current !== currentId && document.activeElement === document.body) {
      rows.current?.querySelector<HTMLElement>('button[tabindex="0"]')?.focus({ preventScroll: true });
    }
    lastId.current = currentId;
  }, [currentId]);

  function move(event: KeyboardEvent, from: number): void {
    const to = { ArrowDown: from + 1, ArrowUp: from - 1, Home: 0, End: payslips.length - 1 }[event.key];
    const payslip = to === undefined ? undefined : payslips[to];
    if (to === undefined || !payslip) return;
    event.preventDefault();
    onMove(payslip);
    rows.current?.querySelectorAll('button')[to]?.focus();
  }

  return (
    <>
      {(selection || wide) && (
        <div className={classes.listHead}>
          {selection && (
            <Checkbox
              size="xs"
              label={t('selectAll')}
              checked={selection.isWhole}
              indeterminate={!selection.isWhole && selection.ids.length > 0}
              disabled={!payslips.some(selection.allows)}
              onChange={selection.toggleAll}
            />
          )}
          {wide && <span className={classes.keys}>{t('keys')}</span>}
        </div>
      )}
      <ul ref={rows} className={classes.list} data-wide={wide || undefined} aria-label={t('listLabel')}>
        {payslips.map((payslip, at) => {
          const tabIndex = payslip === current ? 0 : -1;
          return (
            <li key={payslip.id} data-state={payslip.state} data-current={(wide && payslip === current) || undefined}>
              {selection && (
                <Checkbox
                  size="xs"
                  tabIndex={tabIndex}
                  aria-label={t('common:list.select', { name: nameOf(payslip) })}
                  checked={selection.has(payslip)}
                  disabled={!selection.allows(payslip)}
                  onChange={() => selection.toggle(payslip)}
                  onKeyDown={(event) => move(event, at)}
                />
              )}
              <button
                type="button"
                tabIndex={tabIndex}
                aria-current={wide && payslip === current}
                onClick={() => onOpen(payslip)}
                onKeyDown={(event) => move(event, at)}
              >
                <RowWords payslip={payslip} />
              </button>
            </li>
          );
        })}
      </ul>
    </>
  );
}

function RowWords({ payslip }: { payslip: ReviewedPayslip }): ReactElement {
  const { t } = useTranslation(['payslips/web/review', 'imports']);
  const { state, to, file, second, where } = payslip;
  const registration = to?.registration ?? file.registration;
  const facts = [
    state !== 'ready' && t(`imports:record.${state}`),
    second && t(`second.${second}`),
    registration && t('registration', { registration }),
  ];
  return (
    <>
      <span className={classes.name}>{nameOf(payslip)}</span> <Money value={file.net} />{' '}
      {state === 'held' ? (
        <small className={classes.hold}>
          <IconAlertTriangle size={14} aria-hidden />
          {t(`reasons.${holdOf(payslip) ?? 'other'}`)}
        </small>
      ) : (
        <small>{facts.filter(Boolean).join(' · ')}</small>
      )}{' '}
      <small title={where}>{payslip.pages ? where : null}</small>
    </>
  );
}
