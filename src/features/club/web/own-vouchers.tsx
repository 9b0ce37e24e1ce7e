import { Button, Group, Paper, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconTicket } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { ListFrame } from '../../../platform/web/list/list-frame.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import type { OwnVoucher } from '../schemas.ts';
import { VoucherBadge } from './badges.tsx';

/** What the worker shows at the counter. */
export function VoucherFace({ voucher }: { voucher: OwnVoucher }): ReactElement {
  const { t } = useTranslation('club');
  const { state, code, coupon, url } = voucher;
  return (
    <Stack gap="xs" style={{ overflowWrap: 'anywhere' }}>
      <Paper p="sm" ta="center" bg="var(--surface-sunken)">
        <Text ff="monospace" fz={22} fw={650} td={state === 'valid' ? undefined : 'line-through'}>
          {code}
        </Text>
        {coupon && <Text size="sm">{t('voucher.coupon', { coupon })}</Text>}
      </Paper>
      <Group justify="space-between" gap="xs">
        <VoucherBadge state={state} />
        <Text fz={13} c="dimmed">
          {t('offer.until', { day: formatDay(voucher.expiresOn) })}
        </Text>
      </Group>
      <Text size="sm" style={{ whiteSpace: 'pre-line' }}>
        {voucher.description}
      </Text>
      {url && (
        <Button size="md" variant="default" component="a" href={url} target="_blank" rel="noopener noreferrer">
          {t('openSite')}
        </Button>
      )}
    </Stack>
  );
}

export function OwnVouchers(): ReactElement {
  const { t } = useTranslation('club');
  const list = useList('/api/v1/me/club-vouchers', { prefix: 'voucher-' });
  const markUsed = ({ id, code }: OwnVoucher): Promise<boolean> =>
    confirm({
      title: t('voucher.use'),
      message: t('voucher.useMessage', { code }),
      confirmLabel: t('voucher.use'),
      action: () => client.POST('/api/v1/me/club-vouchers/{id}/use', { params: { path: { id } } }),
    });

  return (
    <ListFrame list={list} empty={{ icon: IconTicket, title: t('voucher.empty'), description: t('voucher.emptyNext') }}>
      <SimpleGrid cols={{ base: 1, sm: 2 }} p="md">
        {list.items.map((voucher) => (
          <Section key={voucher.id} title={voucher.title} description={voucher.partnerName}>
            <VoucherFace voucher={voucher} />
            {voucher.can.use && (
              <Button size="md" variant="subtle" onClick={() => markUsed(voucher)}>
                {t('voucher.use')}
              </Button>
            )}
          </Section>
        ))}
      </SimpleGrid>
    </ListFrame>
  );
}
