import { Anchor } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { useArea, useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { formatCpf, formatPhone } from '../../../rules/identity.ts';
import { signatureLinks } from '../../signatures/links.ts';
import type { InvitationDetail } from '../schemas.ts';
import { PassBadge } from './pass-badge.tsx';
import { PassSection } from './pass-section.tsx';

export default function InvitationScreen(): ReactElement {
  const { t } = useTranslation('outside-signers');
  const query = api.useQuery('get', '/api/v1/signer-invitations/{id}', { params: { path: { id: useRouteId() } } });
  return (
    <Page
      title={query.data?.name ?? t('field.signer')}
      badge={query.data && <PassBadge pass={query.data.pass} />}
      back={{ to: `${signatureLinks.list(useArea())}/convite`, label: t('invitations.title') }}
      width="narrow"
    >
      <Loaded query={query}>
        {(invitation) => (
          <>
            <PassSection invitation={invitation} />
            <SignerSection invitation={invitation} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function SignerSection({ invitation }: { invitation: InvitationDetail }): ReactElement {
  const { t } = useTranslation('outside-signers');
  const { requestId, title, cpf, email, phone, documents, pending, privacyAcceptedAt } = invitation;
  return (
    <Section title={t('field.signer')}>
      <DescriptionList>
        <Description label={t('field.document')} wide>
          <Anchor component={Link} to={signatureLinks.one(useArea(), requestId)} inherit>
            {title}
          </Anchor>
        </Description>
        <Description label={t('field.documents')}>{documents}</Description>
        <Description label={t('field.pending')}>{pending}</Description>
        <Description label="CPF">{formatCpf(cpf)}</Description>
        <Description label={t('field.phone')}>{phone && formatPhone(phone)}</Description>
        <Description label={t('field.email')} wide>
          {email}
        </Description>
        <Description label={t('field.privacy')} wide>
          {privacyAcceptedAt && <Instant value={privacyAcceptedAt} />}
        </Description>
      </DescriptionList>
    </Section>
  );
}
