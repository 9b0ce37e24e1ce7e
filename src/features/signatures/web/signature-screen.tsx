import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Loaded, Loading } from '../../../platform/web/feedback/loaded.tsx';
import { useArea, useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { PdfViewer } from '../../../platform/web/pdf/pdf-viewer.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { signatureLinks } from '../links.ts';
import { SignaturePanel } from './signature-panel.tsx';
import { SigningFlow } from './signing-flow.tsx';
import { useSignatureRequest } from './use-signature-request.ts';

/** One address for a request, whether the person signs it, follows it or does both. */
export default function SignatureScreen(): ReactElement {
  const id = useRouteId();
  return usePermission('signatures.follow') ? <ForStaff id={id} /> : <SigningFlow base="me" id={id} />;
}

function ForStaff({ id }: { id: string }): ReactElement {
  const only = { params: { query: { id } } };
  const signs = api.useQuery('get', '/api/v1/me/signings', only);
  const follows = api.useQuery('get', '/api/v1/signature-requests', only);
  if (signs.isPending || follows.isPending) return <Loading />;
  if (!signs.data?.items.length) return <Followed id={id} />;
  return (
    <SigningFlow base="me" id={id} panel={Boolean(follows.data?.items.length) && <SignaturePanel requestId={id} />} />
  );
}

function Followed({ id }: { id: string }): ReactElement {
  const { t } = useTranslation('signatures');
  const back = { to: `${signatureLinks.list(useArea())}?view=following`, label: t('title') };
  const query = useSignatureRequest(id);
  const request = query.data;
  return (
    <Page
      title={request?.title ?? t('title')}
      description={request && `${request.workerName} · ${request.companyName}`}
      back={back}
    >
      <Loaded query={query}>
        {({ title }) => (
          <>
            <SignaturePanel requestId={id} />
            <PdfViewer path={`/api/v1/signature-requests/${id}/file`} label={t('flow.document', { title })} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
