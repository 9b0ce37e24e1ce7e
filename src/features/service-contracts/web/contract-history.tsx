import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Rows } from '../../../platform/web/list/rows.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import type { ShownAdjustment, ShownContract } from '../schemas.ts';
import { useAddendumRows } from './addendum-rows.tsx';
import { AdjustmentDialog, useAdjustmentColumns } from './adjustment-rows.tsx';
import { FirstTerms } from './contract-terms.tsx';

export function ContractHistory({
  contract: { addenda, adjustments, firstTerms },
}: {
  contract: ShownContract;
}): ReactElement {
  const { t } = useTranslation('service-contracts');
  const showing = useDialog<ShownAdjustment>();
  const addendumRows = useAddendumRows(({ number }) => t('addenda.numbered', { number }));
  const columns = useAdjustmentColumns(({ dueOn }) => t('history.of', { day: formatDay(dueOn) }));
  return (
    <>
      {addenda.length > 0 && (
        <Section title={t('addenda.title')}>
          <Rows {...addendumRows} items={addenda} />
        </Section>
      )}
      {adjustments.length > 0 && (
        <Section title={t('history.title')}>
          <Rows label={t('history.title')} items={adjustments} columns={columns} onRowClick={showing.open} />
        </Section>
      )}
      {addenda.length + adjustments.length > 0 && <FirstTerms terms={firstTerms} />}
      <AdjustmentDialog dialog={showing} />
    </>
  );
}
