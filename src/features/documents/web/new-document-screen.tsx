import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { useArea, useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { documentPath, documentsPath } from '../paths.ts';
import { PaperForm } from './paper-form.tsx';
import { StartingRecipients } from './starting-recipients.tsx';

/** With `?substitui=` or `?renova=` and a document's id, it starts from that document; with `?workerId=`, from that worker. */
export default function NewDocumentScreen(): ReactElement {
  const { t } = useTranslation('documents');
  const area = useArea();
  const [{ substitui, renova }] = useSearchParams();
  const id = substitui ?? renova;
  const params = { path: { id: id ?? '' } };
  const query = api.useQuery('get', '/api/v1/worker-documents/{id}', { params }, { enabled: id !== undefined });
  const superseding = substitui !== undefined;
  return (
    <Page
      title={t(superseding ? 'supersede.title' : 'send.action')}
      description={
        superseding ? query.data && t('supersede.description', { name: query.data.workerName }) : t('send.description')
      }
      back={id ? { to: documentPath(area, id), label: t('one') } : { to: documentsPath(area), label: t('title') }}
      width="narrow"
    >
      {id ? (
        <Loaded query={query}>{(after) => <PaperForm key={id} {...{ after, superseding }} />}</Loaded>
      ) : (
        <StartingRecipients>{(recipients) => <PaperForm recipients={recipients} />}</StartingRecipients>
      )}
    </Page>
  );
}
