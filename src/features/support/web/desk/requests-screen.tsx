import { Button } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../../platform/web/dialogs/use-dialog.ts';
import { Page } from '../../../../platform/web/page/page.tsx';
import { useSide } from './request.ts';
import { RequestForm } from './request-form.tsx';
import { RequestList } from './request-list.tsx';

export default function RequestsScreen(): ReactElement {
  const { t } = useTranslation('desk');
  const { side } = useSide();
  const opening = useDialog();
  const open = side === 'customer' && (
    <Button leftSection={<IconPlus size={18} aria-hidden />} onClick={() => opening.open()}>
      {t('open.action')}
    </Button>
  );
  return (
    <Page title={t(`${side}.title`)} description={t(`${side}.description`)} actions={open}>
      <RequestList />
      <Dialog dialog={opening} title={t('open.action')} size="lg">
        <RequestForm onCancel={opening.close} />
      </Dialog>
    </Page>
  );
}
