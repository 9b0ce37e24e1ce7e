import { Button } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { DocumentTabs } from '../../documents/web/document-tabs.tsx';
import { AskForm } from './ask-form.tsx';
import { HandInTable } from './hand-in-table.tsx';
import { Renewals } from './renewals.tsx';

export default function HandInsScreen(): ReactElement {
  const { t } = useTranslation('hand-ins');
  const asking = useDialog();
  const mayAsk = usePermission('hand-ins.ask');
  // The choice of recipients is that of a sending.
  const mayChoose = usePermission('worker-documents.send');
  const ask = mayAsk && mayChoose && (
    <Button leftSection={<IconPlus size={18} aria-hidden />} onClick={() => asking.open()}>
      {t('ask.title')}
    </Button>
  );
  const actions = (
    <>
      {mayAsk && <Renewals />}
      {ask}
    </>
  );
  return (
    <Page title={t('title')} description={t('description')} actions={actions}>
      <DocumentTabs />
      <HandInTable emptyAction={ask} />
      <Dialog dialog={asking} title={t('ask.title')} size="lg">
        <AskForm onDone={asking.close} />
      </Dialog>
    </Page>
  );
}
