import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { useArea, useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { documentPath, documentsPath } from '../paths.ts';
import { PaperForm } from './paper-form.tsx';

/** With `?substitui=` or `?renova=` and a document's id, it starts from that document; with `?workerId=`, from that worker. */
export default function NewDocumentScreen(): ReactElement {
  const { t } = useTranslation('documents');
  const area = useArea();
  const [{ substitui, renova, workerId }] = useSearchParams();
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
      ) : workerId ? (
        <ForWorker workerId={workerId} />
      ) : (
        <PaperForm />
      )}
    </Page>
  );
}

function ForWorker({ workerId }: { workerId: string }): ReactElement {
  const params = { query: { kind: 'contracts', workerId } } as const;
  const query = api.useQuery('get', '/api/v1/document-recipients/options', { params });
  return (
    <Loaded query={query}>
      {({ items }) => {
        const members = items.slice(0, 1).map(({ id, name, detail }) => ({ value: id, label: name, detail }));
        return <PaperForm recipients={{ kind: 'contracts', members }} />;
      }}
    </Loaded>
  );
}
