import { Button, Stack, Title } from '@mantine/core';
import { IconBarcode } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ListToolbar } from '../../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../../platform/web/list/use-list.ts';
import { Link } from '../../../../platform/web/navigation/link.tsx';
import { usePermission } from '../../../../platform/web/session/use-me.ts';
import { Banner } from '../../../imports/web/banner.tsx';
import { paymentPermissions } from '../../schemas.ts';
import { BatchList } from '../batch-list.tsx';
import { supplierBoletosPath } from '../paths.ts';
import { PaymentTable } from '../payment/payment-table.tsx';

export function SupplierBoletos(): ReactElement {
  const { t } = useTranslation(['payments', 'companies']);
  const list = useList('/api/v1/payments', { prefix: 'suppliers-', query: { purpose: 'supplier' } });
  const prepares = usePermission(paymentPermissions.prepare.id);
  return (
    <Stack gap="md">
      <Banner
        icon={IconBarcode}
        tone="accent"
        title={t('list.supplier')}
        action={
          prepares && (
            <Button component={Link} to={supplierBoletosPath}>
              {t('boletos.title')}
            </Button>
          )
        }
      >
        {t('boletos.description')}
      </Banner>
      <ListToolbar list={list} search={t('search.hint')} />
      <PaymentTable list={list} />
      <Title order={2}>{t('batches.title')}</Title>
      <BatchList purpose="supplier" />
    </Stack>
  );
}
