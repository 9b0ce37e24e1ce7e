import { Button, Group, Text } from '@mantine/core';
import { IconSignature } from '@tabler/icons-react';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { ApiProblem } from '../../../platform/web/api/problem.ts';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { signatureLinks } from '../../signatures/links.ts';
import { ownDocumentPath, ownDocumentsPath } from '../paths.ts';
import { Acknowledging } from './acknowledging.tsx';
import type { DocumentDetail } from './document.ts';
import { DocumentBadges } from './document-badges.tsx';
import { EvidenceButton } from './document-evidence.tsx';
import { Files, Messages, Versions } from './document-parts.tsx';
import { DocumentReader } from './document-reader.tsx';
import classes from './documents.module.css';

export default function OwnDocumentScreen(): ReactElement {
  const { t } = useTranslation(['documents', 'attachments']);
  const query = api.useQuery('get', '/api/v1/worker-documents/{id}', { params: { path: { id: useRouteId() } } });
  // What was fetched earlier may since have been hidden.
  const document = query.error instanceof ApiProblem && query.error.status === 404 ? undefined : query.data;
  return (
    <Page
      title={document?.title ?? t('one')}
      description={
        document &&
        [document.type.name, document.companyName, formatDay(dayOf(new Date(document.issuedAt)))].join(' · ')
      }
      badge={document && <DocumentBadges document={document} />}
      back={{ to: ownDocumentsPath, label: t('title') }}
      width="narrow"
    >
      <Loaded query={{ ...query, data: document }}>{(loaded) => <Reading key={loaded.id} document={loaded} />}</Loaded>
    </Page>
  );
}

function Reading({ document }: { document: DocumentDetail }): ReactElement {
  const { t } = useTranslation('documents');
  const { id, can, mode, state, message, expiry, expiresOn, approvedAt, ownSigningState } = document;
  const signs = usePermission('signatures.own');
  const { mutate: markRead } = api.useMutation('post', '/api/v1/worker-documents/{id}/reading');
  useEffect(() => {
    if (can.read) markRead({ params: { path: { id } } });
  }, [can.read, id, markRead]);

  return (
    <>
      <Versions document={document} pathOf={ownDocumentPath} />
      {(expiry === 'expiring' || expiry === 'expired') && expiresOn && (
        <Notice tone="warning">{t('own.validUntil', { day: formatDay(expiresOn) })}</Notice>
      )}
      {mode === 'acknowledge' && approvedAt && (
        <Notice tone="success">
          {t('own.acknowledgedAt')} <Instant value={approvedAt} />.
        </Notice>
      )}
      {message && (
        <Section>
          <Text className={classes.message}>{message}</Text>
        </Section>
      )}
      {document.signatureRequestId && ownSigningState && signs && (
        <Button
          size="md"
          variant={ownSigningState === 'to-sign' ? 'filled' : 'default'}
          component={Link}
          to={signatureLinks.one('trabalhador', document.signatureRequestId)}
          leftSection={<IconSignature size={20} aria-hidden />}
        >
          {t(ownSigningState === 'to-sign' ? 'own.sign' : 'own.signatures')}
        </Button>
      )}
      <Messages document={document} forWorker>
        {state === 'review' && <Notice tone="info">{t('own.waitsForHr')}</Notice>}
      </Messages>
      {can.acknowledge ? (
        <Acknowledging document={document} />
      ) : (
        mode === 'read' && <DocumentReader document={document} />
      )}
      <Files document={document} />
      {mode === 'acknowledge' && (
        <Group>
          <EvidenceButton id={id} />
        </Group>
      )}
    </>
  );
}
