import { Button } from '@mantine/core';
import { IconCamera, IconFileUpload } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { OwnDocumentTabs } from '../../documents/web/own-document-tabs.tsx';
import { OwnHandInList } from './own-list.tsx';
import { UnaskedForm } from './sending-forms.tsx';

export default function SentScreen(): ReactElement {
  const { t } = useTranslation('hand-ins');
  const sending = useDialog();
  const enabled = usePermission('hand-ins.send');
  const { data: options } = api.useQuery('get', '/api/v1/me/hand-in-options', {}, { enabled });
  const send = options && options.types.length > 0 && options.contracts.length > 0 && (
    <Button size="md" leftSection={<IconCamera size={18} aria-hidden />} onClick={() => sending.open()}>
      {t('own.send')}
    </Button>
  );
  return (
    <Page title={t('own.sent')} actions={send} width="narrow">
      <OwnDocumentTabs />
      <OwnHandInList show="sent" empty={{ icon: IconFileUpload, title: t('own.sentEmpty') }} />
      <Dialog dialog={sending} title={t('own.send')}>
        {options && <UnaskedForm options={options} onDone={sending.close} />}
      </Dialog>
    </Page>
  );
}
