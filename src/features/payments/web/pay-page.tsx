import { Button, Title } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { type DocumentKind, paymentPermissions } from '../schemas.ts';
import { BatchList } from './batch-list.tsx';
import { newBatchPath, purposeOfKind } from './paths.ts';
import { DueGroups } from './payable-groups.tsx';

export function PayPage({ kind }: { kind: DocumentKind }): ReactElement {
  const { t } = useTranslation(['payments', 'companies']);
  const purpose = purposeOfKind[kind];
  const prepares = usePermission(paymentPermissions.prepare.id);
  return (
    <Page
      title={t(`list.${purpose}`)}
      description={t('batches.howItGoes')}
      actions={
        prepares && (
          <Button component={Link} to={newBatchPath(kind)} leftSection={<IconPlus size={18} aria-hidden />}>
            {t('new.title')}
          </Button>
        )
      }
    >
      <DueGroups kind={kind} />
      <Title order={2}>{t('batches.title')}</Title>
      <BatchList purpose={purpose} />
    </Page>
  );
}
