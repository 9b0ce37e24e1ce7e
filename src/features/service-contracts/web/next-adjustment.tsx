import { Button, Group } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { addDays, formatDay } from '../../../rules/calendar.ts';
import { formatPercent, priceIndexFacts } from '../../../rules/price-index.ts';
import type { AdjustmentPreview, ShownContract } from '../schemas.ts';
import { Calculation } from './calculation.tsx';
import { WaiverForm } from './waiver-form.tsx';

export function NextAdjustment({
  contract,
  preview,
}: {
  contract: ShownContract;
  preview: AdjustmentPreview;
}): ReactElement {
  const { t } = useTranslation('service-contracts');
  const waiving = useDialog();
  const seesIndexes = usePermission('price-indexes.view');
  const { id, account, adjustmentDue, endsOn } = contract;
  const { dueOn, effectiveOn, priceIndex, missingMonths, factor, percent, outcome, repricedOn, invoicedUntil, can } =
    preview;
  const index = priceIndexFacts[priceIndex].name;
  const isOver = invoicedUntil !== null && endsOn !== null && endsOn <= invoicedUntil;
  const late = invoicedUntil && t(isOver ? 'preview.over' : 'preview.late', { day: formatDay(invoicedUntil) });
  const isStopped = adjustmentDue && missingMonths.length > 0;

  async function apply(forgoDifference: boolean): Promise<void> {
    const body = { dueOn, forgoDifference, ...(factor && { factor }) };
    const day = formatDay(forgoDifference && invoicedUntil ? addDays(invoicedUntil, 1) : effectiveOn);
    const change = t('preview.applyMessage', { name: account.name, percent: formatPercent(percent ?? ''), day });
    const message = forgoDifference ? `${change} ${t('preview.forgoMessage')}` : `${change} ${late ?? ''}`;
    const applied = await confirm({
      title: t('preview.applyTitle'),
      message: outcome === 'held' ? t('preview.held') : message,
      confirmLabel: t('preview.apply'),
      action: () => client.POST('/api/v1/service-contracts/{id}/adjustments', { params: { path: { id } }, body }),
    });
    if (applied) showSuccess(t('preview.applied'));
  }

  return (
    <Section title={t('nextAdjustment')} description={t('preview.ahead', { day: formatDay(dueOn), index })}>
      <Calculation {...preview} />
      {isStopped && (
        <Notice tone="warning">
          {t('preview.missing', { index, months: missingMonths.map(formatDay).join(', ') })}
        </Notice>
      )}
      {outcome === 'held' && <Notice tone="info">{t('preview.held')}</Notice>}
      {outcome === 'applied' && late && <Notice tone={isOver ? 'warning' : 'info'}>{late}</Notice>}
      {adjustmentDue && repricedOn && (
        <Notice tone="warning">{t('preview.repriced', { day: formatDay(repricedOn) })}</Notice>
      )}
      {can.waive && (
        <Group gap="xs">
          {can.apply && <Button onClick={() => apply(false)}>{t('preview.apply')}</Button>}
          {can.forgoDifference && (
            <Button variant="default" onClick={() => apply(true)}>
              {t('preview.forgo')}
            </Button>
          )}
          {isStopped && seesIndexes && (
            <Button component={Link} to={`/admin/indexes?index=${priceIndex}`}>
              {t('preview.enter')}
            </Button>
          )}
          <Button variant="default" onClick={() => waiving.open()}>
            {t('preview.waive')}
          </Button>
        </Group>
      )}
      <Dialog dialog={waiving} title={t('preview.waive')} description={t('preview.waiveHint')}>
        <WaiverForm id={id} dueOn={dueOn} onDone={waiving.close} />
      </Dialog>
    </Section>
  );
}
