import { Button, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Rows } from '../../../platform/web/list/rows.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { useContractColumns } from './contract-columns.tsx';
import { NewContract } from './new-contract.tsx';
import { contractLink } from './words.ts';

interface ContractsProps {
  accountId: string;
  /** It was merged into another, and takes no new contract. */
  closed: boolean;
}

function Contracts({ accountId, closed }: ContractsProps): ReactElement {
  const { t } = useTranslation('service-contracts');
  const query = api.useQuery('get', '/api/v1/service-contracts', { params: { query: { accountId, limit: 200 } } });
  const columns = useContractColumns(({ number }) => t('numbered', { number }));
  const creating = useDialog();
  const create = usePermission('service-contracts.manage') && !closed && (
    <Button variant="default" onClick={() => creating.open()}>
      {t('create.open')}
    </Button>
  );
  return (
    <Section title={t('title')} actions={create}>
      <Loaded query={query}>
        {({ items }) =>
          items.length > 0 ? (
            <Rows label={t('title')} items={items} columns={columns} rowLink={({ id }) => contractLink(id)} />
          ) : (
            <Text size="sm" c="dimmed">
              {t('empty.unbilled')}
            </Text>
          )
        }
      </Loaded>
      <NewContract dialog={creating} accountId={accountId} />
    </Section>
  );
}

/** A section of a customer's page. Whoever may not see contracts, as a reseller, gets nothing. */
export function CustomerContracts(props: ContractsProps): ReactElement | null {
  return usePermission('service-contracts.view') ? <Contracts {...props} /> : null;
}
