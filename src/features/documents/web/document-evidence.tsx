import { Button } from '@mantine/core';
import { IconShieldCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { EvidenceTrail } from '../../evidence/web/evidence-trail.tsx';

export function EvidenceButton({ id }: { id: string }): ReactElement {
  const { t } = useTranslation('documents');
  const dialog = useDialog();
  return (
    <>
      <Button variant="default" leftSection={<IconShieldCheck size={16} aria-hidden />} onClick={() => dialog.open()}>
        {t('detail.seeEvidence')}
      </Button>
      <Dialog dialog={dialog} title={t('detail.evidence')} size="lg">
        <Evidence id={id} />
      </Dialog>
    </>
  );
}

function Evidence({ id }: { id: string }): ReactElement {
  const query = api.useQuery('get', '/api/v1/worker-documents/{id}/evidence', { params: { path: { id } } });
  return <Loaded query={query}>{(evidence) => <EvidenceTrail evidence={evidence} />}</Loaded>;
}
