import { Anchor, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { useArea, useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { SignaturePanel } from '../../signatures/web/signature-panel.tsx';
import { documentPath, documentsPath, sendingPath } from '../paths.ts';
import type { DocumentDetail } from './document.ts';
import { DocumentActions } from './document-actions.tsx';
import { DocumentBadges } from './document-badges.tsx';
import { EvidenceButton } from './document-evidence.tsx';
import { Files, MessageForm, Messages, Versions } from './document-parts.tsx';
import classes from './documents.module.css';

export default function DocumentScreen(): ReactElement {
  const { t } = useTranslation(['documents', 'attachments']);
  const area = useArea();
  const query = api.useQuery('get', '/api/v1/worker-documents/{id}', { params: { path: { id: useRouteId() } } });
  const document = query.data;
  return (
    <Page
      title={document?.title ?? t('one')}
      description={document && [document.workerName, document.registration].filter(Boolean).join(' · ')}
      badge={document && <DocumentBadges document={document} />}
      back={{ to: documentsPath(area), label: t('title') }}
      actions={document && <DocumentActions document={document} />}
    >
      <Loaded query={query}>{(loaded) => <Details document={loaded} />}</Loaded>
    </Page>
  );
}

function Details({ document }: { document: DocumentDetail }): ReactElement {
  const { t } = useTranslation('documents');
  const { id, can, type, visible, signatureRequestId, sealed, supersededById } = document;
  const area = useArea();
  const followsSignatures = usePermission('signatures.follow');
  const sends = usePermission('worker-documents.send');

  async function answer(body: { message: string }): Promise<void> {
    await client.POST('/api/v1/worker-documents/{id}/answers', { params: { path: { id } }, body });
    showSuccess(t('detail.answered'));
  }

  return (
    <>
      {type.sensitive && <Notice tone="info">{t('detail.sensitive')}</Notice>}
      {!visible && <Notice tone="neutral">{t('detail.hidden')}</Notice>}
      <Versions document={document} pathOf={(other) => documentPath(area, other)} />
      <Messages document={document} forWorker={false}>
        {can.answer && (
          <MessageForm label={t('detail.answer')} submitLabel={t('detail.sendAnswer')} onSubmit={answer} />
        )}
      </Messages>
      <Files document={document} />
      {signatureRequestId && followsSignatures && <SignaturePanel requestId={signatureRequestId} />}
      <Facts document={document} />
      {sealed && sends && !can.supersede && !supersededById && (
        <Text size="sm" c="dimmed">
          {t('supersede.mainOnly')}
        </Text>
      )}
    </>
  );
}

function Facts({ document }: { document: DocumentDetail }): ReactElement {
  const { t } = useTranslation('documents');
  const { id, mode, readAt, approvedAt, expiresOn, expiry, sendingId, message } = document;
  const area = useArea();
  return (
    <Section title={t('detail.facts')} actions={mode !== 'sign' && <EvidenceButton id={id} />}>
      <DescriptionList>
        <Description label={t('field.type')}>{document.type.name}</Description>
        <Description label={t('field.mode')}>{t(`mode.${mode}`)}</Description>
        <Description label={t('field.category')}>{t(`category.${document.category}`)}</Description>
        <Description label={t('field.company')}>{document.companyName}</Description>
        <Description label={t('field.issuedBy')}>{document.issuedBy}</Description>
        <Description label={t('field.issuedAt')}>
          <Instant value={document.issuedAt} />
        </Description>
        {mode !== 'sign' && <Description label={t('field.readAt')}>{readAt && <Instant value={readAt} />}</Description>}
        {mode !== 'filed' && (
          <Description label={t('field.approvedAt')}>{approvedAt && <Instant value={approvedAt} />}</Description>
        )}
        {expiresOn && expiry && (
          <Description label={t('field.expiresOn')}>{`${formatDay(expiresOn)} · ${t(`expiry.${expiry}`)}`}</Description>
        )}
        {document.showsPay && <Description label={t('field.showsPay')}>{t('yes')}</Description>}
        {sendingId && (
          <Description label={t('field.sending')}>
            <Anchor component={Link} to={sendingPath(area, sendingId)} inherit>
              {t('detail.seeSending')}
            </Anchor>
          </Description>
        )}
        {message && (
          <Description label={t('send.message')} wide>
            <span className={classes.message}>{message}</span>
          </Description>
        )}
      </DescriptionList>
    </Section>
  );
}
