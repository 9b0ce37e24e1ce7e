import { Button, Group, Stack, Text, Title } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Rows } from '../../../platform/web/list/rows.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import type { TakerChecklist } from '../schemas.ts';

type Contract = TakerChecklist['contracts'][number];

const step = 25;

/** Everyone in the pack, those with something missing first. */
export function Checklist({ contracts }: { contracts: Contract[] }): ReactElement {
  const { t } = useTranslation('evidence-bundles');
  const [shown, setShown] = useState(step);
  if (contracts.length === 0) return <Notice tone="warning">{t('checklist.nobody')}</Notice>;
  const pending = contracts.filter(({ gaps }) => gaps.length > 0);
  const complete = contracts.filter(({ gaps }) => gaps.length === 0);
  const daysOf = ({ spans }: Contract): string =>
    spans.map(({ from, to }) => `${formatDay(from)} – ${formatDay(to)}`).join('; ') || t('checklist.noDays');
  return (
    <Stack gap="xs">
      <Title order={3}>{t('checklist.title')}</Title>
      <Text size="sm" role="status">
        {t('checklist.summary', { total: contracts.length, pending: pending.length })}
      </Text>
      <Rows
        label={t('checklist.title')}
        items={[...pending, ...complete].slice(0, shown)}
        columns={[
          { header: t('checklist.worker'), cell: (one) => [one.name, one.registration].filter(Boolean).join(' · ') },
          { header: t('checklist.days'), cell: daysOf, phone: 'wide' },
          { header: t('checklist.gaps'), cell: ({ gaps }) => <Gaps gaps={gaps} />, phone: 'wide' },
        ]}
      />
      {shown < contracts.length && (
        <Button variant="subtle" onClick={() => setShown(shown + 4 * step)}>
          {t('checklist.more')}
        </Button>
      )}
    </Stack>
  );
}

function Gaps({ gaps }: Pick<Contract, 'gaps'>): ReactElement {
  const { t } = useTranslation('evidence-bundles');
  if (gaps.length === 0) return <StatusBadge tone="success">{t('checklist.complete')}</StatusBadge>;
  const distinct = new Map(gaps.map((gap) => [`${gap.kind} ${gap.title}`, gap]));
  return (
    <Stack gap={4}>
      {[...distinct].map(([key, { kind, name, title }]) => (
        <Group key={key} gap={6}>
          <StatusBadge tone={kind === 'disputed' ? 'danger' : 'warning'}>{name}</StatusBadge>
          {title && <Text fz={13}>{title}</Text>}
        </Group>
      ))}
    </Stack>
  );
}
