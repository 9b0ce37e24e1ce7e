import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import { formatPercent } from '../../../rules/price-index.ts';
import type { SavedValues } from '../schemas.ts';

const keptShown = 6;

export function SavedNotice({ saved: { kept, warnings, ...counts } }: { saved: SavedValues }): ReactElement {
  const { t } = useTranslation('price-indexes');
  const differences = kept
    .slice(0, keptShown)
    .map(({ month, percent, offered }) =>
      t('saved.kept', { month: formatDay(month), percent: formatPercent(percent), offered: formatPercent(offered) }),
    );
  const more = kept.length > keptShown ? [t('saved.more', { more: kept.length - keptShown })] : [];
  const remarks = [...differences, ...more, ...warnings];
  return (
    <Notice tone={remarks.length > 0 ? 'warning' : 'success'} title={t('saved.counts', counts)}>
      {remarks.map((remark) => (
        <Text key={remark} size="sm">
          {remark}
        </Text>
      ))}
    </Notice>
  );
}
