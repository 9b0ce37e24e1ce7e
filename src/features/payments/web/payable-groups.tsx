import { Button, SimpleGrid, Stack, Title } from '@mantine/core';
import { IconAlertTriangle, IconGift, IconReceipt2 } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Choice } from '../../../platform/web/display/choice.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { formatMoney } from '../../../rules/money.ts';
import type { DocumentKind, PayableGroup } from '../schemas.ts';
import { groupPath } from './paths.ts';

export function PayableGroups({ groups }: { groups: PayableGroup[] }): ReactElement {
  const { t } = useTranslation('payments');
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }} spacing="sm">
      {groups.map((group) => {
        const { kind, title, company, open, overpaid } = group;
        const facts = [
          company.name,
          open.count > 0
            ? t('payables.open', { count: open.count, amount: formatMoney(open.amount) })
            : t('payables.noneOpen'),
          overpaid.count > 0 && t('payables.overpaid', { amount: formatMoney(overpaid.amount) }),
        ];
        const icon = overpaid.count > 0 ? IconAlertTriangle : kind === 'benefit' ? IconGift : IconReceipt2;
        const to = groupPath(group);
        return <Choice key={to} to={to} icon={icon} title={title} detail={facts.filter(Boolean).join(' · ')} />;
      })}
    </SimpleGrid>
  );
}

const groupsAtFirst = 6;

/** The published documents that still ask for something. */
export function DueGroups({ kind }: { kind?: DocumentKind }): ReactElement {
  const { t } = useTranslation(['payments', 'common']);
  const [showsAll, setShowsAll] = useState(false);
  const payables = api.useQuery('get', '/api/v1/payables', { params: { query: kind ? { kind } : {} } });
  return (
    <Stack component="section" gap="sm">
      <Title order={2}>{t('payables.title')}</Title>
      <Loaded query={payables}>
        {({ items }) => {
          const groups = items.filter(({ open, overpaid }) => open.count + overpaid.count > 0);
          if (groups.length === 0) return <Notice tone="neutral">{t('payables.none')}</Notice>;
          const shown = showsAll ? groups : groups.slice(0, groupsAtFirst);
          return (
            <>
              <PayableGroups groups={shown} />
              {shown.length < groups.length && (
                <Button variant="default" onClick={() => setShowsAll(true)}>
                  {t('common:list.showAll')}
                </Button>
              )}
            </>
          );
        }}
      </Loaded>
    </Stack>
  );
}
