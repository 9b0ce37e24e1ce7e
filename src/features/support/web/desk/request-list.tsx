import { Stack, Text } from '@mantine/core';
import { IconLifebuoy } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Instant } from '../../../../platform/web/display/instant.tsx';
import { DataTable } from '../../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../../platform/web/list/use-list.ts';
import { supportRequestStates } from '../../schemas.ts';
import { GrantBadge } from '../grant-badge.tsx';
import { useSide } from './request.ts';
import { RequestBadge } from './request-badge.tsx';

export function RequestList(): ReactElement {
  const { t } = useTranslation(['desk', 'support']);
  const { side, calls, home } = useSide();
  const list = useList(calls, { filters: ['state'], pageSize: 25, refreshEvery: 60_000 });
  const states = supportRequestStates.map((value) => ({ value, label: t(`state.${value}`) }));
  return (
    <Stack gap="lg">
      <ListToolbar list={list} search={t(`${side}.search`)}>
        <SelectFilter list={list} name="state" label={t('situation')} options={states} width={210} />
      </ListToolbar>
      <DataTable
        label={t('requests')}
        list={list}
        rowLink={({ id }) => `${home}/${id}`}
        columns={[
          {
            header: t('subject'),
            cell: ({ number, subject }) => (
              <span style={{ overflowWrap: 'anywhere' }}>{t('numbered', { number, subject })}</span>
            ),
          },
          {
            header: t('openedBy'),
            cell: ({ requesterName, customerName }) => (
              <>
                {requesterName}
                {side === 'desk' && (
                  <Text fz={13} lh={1.3} c="dimmed">
                    {customerName}
                  </Text>
                )}
              </>
            ),
            phone: 'wide',
          },
          { header: t('situation'), cell: ({ state }) => <RequestBadge state={state} />, nowrap: true, phone: 'wide' },
          { header: t('access.title'), cell: ({ access }) => access && <GrantBadge state={access.state} /> },
          { header: t('updatedAt'), cell: ({ updatedAt }) => <Instant value={updatedAt} /> },
        ]}
        empty={{ icon: IconLifebuoy, title: t('empty'), description: t(`${side}.emptyNext`) }}
      />
    </Stack>
  );
}
