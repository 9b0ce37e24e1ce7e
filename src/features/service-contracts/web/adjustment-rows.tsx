import { Button, Group } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import type { DialogControl } from '../../../platform/web/dialogs/use-dialog.ts';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { RowsProps } from '../../../platform/web/list/columns.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import { formatPercent, priceIndexFacts } from '../../../rules/price-index.ts';
import { PricingText } from '../../plans/web/pricing-text.tsx';
import type { ShownAdjustment } from '../schemas.ts';
import { Calculation } from './calculation.tsx';
import { contractLink, useWords } from './words.ts';

function OutcomeBadge({ outcome }: Pick<ShownAdjustment, 'outcome'>): ReactElement {
  const { t } = useTranslation('service-contracts');
  return (
    <StatusBadge tone={outcome === 'applied' ? 'success' : 'neutral'}>{t(`history.outcomes.${outcome}`)}</StatusBadge>
  );
}

export function useAdjustmentColumns(
  title: (adjustment: ShownAdjustment) => string,
): RowsProps<ShownAdjustment>['columns'] {
  const { t } = useTranslation('service-contracts');
  return [
    { header: t('adjustment'), cell: title },
    { header: t('addenda.effectiveOn'), cell: ({ effectiveOn }) => formatDay(effectiveOn), nowrap: true },
    {
      header: t('index'),
      cell: ({ priceIndex, percent }) => `${priceIndexFacts[priceIndex].name} ${percent ? formatPercent(percent) : ''}`,
      nowrap: true,
    },
    {
      header: t('calculation.before'),
      cell: ({ before }) => <PricingText pricing={before.pricing} />,
      phone: 'hidden',
    },
    { header: t('calculation.after'), cell: ({ after }) => <PricingText pricing={after.pricing} />, phone: 'wide' },
    { header: t('history.outcome'), cell: ({ outcome }) => <OutcomeBadge outcome={outcome} /> },
  ];
}

interface AdjustmentDialogProps {
  dialog: DialogControl<ShownAdjustment>;
  linksToContract?: boolean;
}

export function AdjustmentDialog({ dialog, linksToContract }: AdjustmentDialogProps): ReactElement | null {
  const { t } = useTranslation('service-contracts');
  const { whose } = useWords();
  const adjustment = dialog.subject;
  if (!adjustment) return null;
  const { dueOn, effectiveOn, outcome, reason, appliedBy, appliedAt, contract } = adjustment;
  return (
    <Dialog
      dialog={dialog}
      title={t('history.of', { day: formatDay(dueOn) })}
      description={whose(adjustment)}
      size="lg"
    >
      {outcome !== 'waived' && <Calculation {...adjustment} />}
      <DescriptionList>
        <Description label={t('history.outcome')}>
          <OutcomeBadge outcome={outcome} />
        </Description>
        <Description label={t('addenda.effectiveOn')}>{formatDay(effectiveOn)}</Description>
        <Description label={t('history.by')}>{appliedBy ?? t('history.portal')}</Description>
        <Description label={t('history.at')}>
          <Instant value={appliedAt} />
        </Description>
        {reason && (
          <Description label={t('preview.reason')} wide>
            {reason}
          </Description>
        )}
      </DescriptionList>
      {linksToContract && (
        <Group justify="flex-end">
          <Button variant="default" component={Link} to={contractLink(contract.id)}>
            {t('history.openContract')}
          </Button>
        </Group>
      )}
    </Dialog>
  );
}
