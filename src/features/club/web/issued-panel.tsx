import { Menu, Stack, Text } from '@mantine/core';
import { IconTicket } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { RowMenu } from '../../../platform/web/list/row-menu.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { formatPhone } from '../../../rules/identity.ts';
import { voucherStates } from '../schemas.ts';
import { VoucherBadge } from './badges.tsx';

export function IssuedPanel(): ReactElement {
  const { t } = useTranslation('club');
  const list = useList('/api/v1/club-vouchers', { filters: ['state'] });
  const markUsed = ({ id, code }: { id: string; code: string }): Promise<boolean> =>
    confirm({
      title: t('voucher.use'),
      message: t('voucher.useMessage', { code }),
      confirmLabel: t('voucher.use'),
      action: () => client.POST('/api/v1/club-vouchers/{id}/use', { params: { path: { id } } }),
    });

  return (
    <Stack>
      <ListToolbar list={list} search={t('voucher.search')}>
        <SelectFilter
          list={list}
          name="state"
          label={t('situation')}
          options={voucherStates.map((value) => ({ value, label: t(`state.${value}`) }))}
        />
      </ListToolbar>
      <DataTable
        label={t('tabs.vouchers')}
        list={list}
        columns={[
          { header: t('voucher.code'), cell: (voucher) => voucher.code, nowrap: true },
          { header: t('offer.title'), cell: ({ title, partnerName }) => `${title} · ${partnerName}`, phone: 'wide' },
          {
            header: t('voucher.holder'),
            cell: ({ holderName, email, cellPhone }) => (
              <>
                {holderName ?? t('voucher.revoked')}
                {cellPhone && (
                  <Text fz="xs" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
                    {email} · {formatPhone(cellPhone)}
                  </Text>
                )}
              </>
            ),
            phone: 'wide',
          },
          { header: t('voucher.expiresOn'), cell: (voucher) => formatDay(voucher.expiresOn), nowrap: true },
          { header: t('situation'), cell: (voucher) => <VoucherBadge state={voucher.state} /> },
        ]}
        rowActions={(voucher) => (
          <RowMenu name={voucher.code}>
            {voucher.can.use && <Menu.Item onClick={() => markUsed(voucher)}>{t('voucher.use')}</Menu.Item>}
          </RowMenu>
        )}
        empty={{ icon: IconTicket, title: t('voucher.empty'), description: t('voucher.issuedNext') }}
      />
    </Stack>
  );
}
