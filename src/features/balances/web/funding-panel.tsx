import { Button, Group, Stack, Text } from '@mantine/core';
import { IconBarcode } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { BoletoList } from '../../boletos/web/boleto-list.tsx';
import { FundingDetails } from './funding-details.tsx';
import { FundingForm } from './funding-form.tsx';

/** The boletos and Pix codes that fund the balances. It needs `balances.view`. */
export function FundingPanel(): ReactElement {
  const { t } = useTranslation('balances');
  const list = useList('/api/v1/fundings', { filters: ['state'] });
  const options = api.useQuery('get', '/api/v1/funding-options').data;
  const balances = api.useQuery('get', '/api/v1/balances').data?.items ?? [];
  const asking = useDialog();
  const viewing = useDialog<string>();
  const mayAsk = usePermission('balances.fund') && balances.length > 0 && Boolean(options?.methods.length);

  return (
    <Stack>
      <Group justify="space-between">
        <Text size="sm" c="dimmed" flex="1 1 20rem">
          {t('funding.description')}
        </Text>
        {mayAsk && <Button onClick={() => asking.open()}>{t('funding.open')}</Button>}
      </Group>
      {options?.methods.length === 0 && <Notice tone="warning">{t('funding.notSetUp')}</Notice>}
      <BoletoList
        list={list}
        onOpen={viewing.open}
        empty={{ icon: IconBarcode, title: t('funding.empty'), description: t('funding.emptyNext') }}
      />
      <Dialog dialog={asking} title={t('funding.open')} size="lg">
        {options && (
          <FundingForm balances={balances} options={options} onIssued={viewing.open} onCancel={asking.close} />
        )}
      </Dialog>
      <Dialog dialog={viewing} title={t('funding.title')} size="lg">
        {viewing.subject && <FundingDetails id={viewing.subject} />}
      </Dialog>
    </Stack>
  );
}
