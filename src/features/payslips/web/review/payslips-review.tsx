import { Paper } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { IconReceipt2 } from '@tabler/icons-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../../platform/web/dialogs/use-dialog.ts';
import { ListFrame } from '../../../../platform/web/list/list-frame.tsx';
import { ListToolbar } from '../../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../../platform/web/list/use-list.ts';
import { useSelection } from '../../../../platform/web/list/use-selection.ts';
import { type Import, isOpen, recordCount } from '../../../imports/web/import.ts';
import { StateTabs, useShownState } from '../../../imports/web/state-tabs.tsx';
import { HeldReasons } from './held-reasons.tsx';
import { MissingWorkers } from './missing-workers.tsx';
import { PayslipDetail } from './payslip-detail.tsx';
import { PayslipList } from './payslip-list.tsx';
import type { PreviewView } from './payslip-preview.tsx';
import classes from './payslips-review.module.css';
import { nameOf, type ReviewedPayslip } from './reviewed-payslip.ts';
import { SelectionActions } from './selection-actions.tsx';

/** Who gets what, beside the page itself. Where two panes do not fit, the page opens in a dialog. */
export function PayslipsReview({ source }: { source: Import }): ReactElement {
  const { t } = useTranslation('payslips/web/review');
  const wide = useMediaQuery('(min-width: 70em)', true, { getInitialValueInEffect: false });
  const state = useShownState(source);
  const list = useList('/api/v1/imports/{id}/payslips', {
    path: { id: source.id },
    query: state ? { state } : {},
    filters: ['reason'],
    pageSize: 50,
  });
  const selection = useSelection(list.items, (payslip) => source.can.review && isOpen(payslip));
  const [place, setPlace] = useState({ id: '', at: 0 });
  const [view, setView] = useState<PreviewView>('file');
  const dialog = useDialog();

  // A resolved payslip leaves the list, and the one that takes its place is the next to look at.
  const picked = list.items.find(({ id }) => id === place.id);
  const current = picked ?? list.items[place.at] ?? list.items[0];
  useEffect(() => {
    if (!picked && dialog.opened) dialog.close();
  });

  // So does a reason leave the filter once its last payslip is resolved.
  const { reason, search } = list.criteria;
  const spent = reason && !list.isStale && !list.isLoading && (state !== 'held' || (!search && !current));
  useEffect(() => {
    if (spent) list.setFilter('reason', null);
  });

  function pick(payslip: ReviewedPayslip): void {
    setPlace({ id: payslip.id, at: list.items.indexOf(payslip) });
  }

  function open(payslip: ReviewedPayslip): void {
    pick(payslip);
    if (!wide) dialog.open();
  }

  const detail = current && (
    <PayslipDetail key={current.id} source={source} payslip={current} view={view} onView={setView} titled={wide} />
  );
  if (recordCount(source) === 1 && current) {
    return (
      <Paper withBorder shadow="xs" p={{ base: 'md', sm: 'lg' }}>
        <PayslipDetail source={source} payslip={current} view={view} onView={setView} titled />
      </Paper>
    );
  }

  return (
    <>
      {source.file && source.counts.ready + source.counts.held + source.counts.published > 0 && (
        <MissingWorkers source={source} />
      )}
      <StateTabs source={source} />
      {state === 'held' && <HeldReasons source={source} list={list} />}
      <div className={classes.panes} data-wide={(wide && current !== undefined) || undefined}>
        <div className={classes.side}>
          <ListToolbar list={list} search={t('search')} />
          <ListFrame list={list} empty={{ icon: IconReceipt2, title: t('empty') }}>
            <PayslipList
              payslips={list.items}
              current={current}
              wide={wide}
              selection={source.can.review ? selection : undefined}
              onMove={pick}
              onOpen={open}
            />
          </ListFrame>
        </div>
        {wide && current && (
          <Paper component="section" aria-label={t('detail.label')} withBorder shadow="xs" p="lg" miw={0}>
            {detail}
          </Paper>
        )}
      </div>
      <SelectionActions source={source} selection={selection} />
      <Dialog dialog={dialog} title={current ? nameOf(current) : ''} size="xl">
        {detail}
      </Dialog>
    </>
  );
}
