import { Button } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { saveFile } from '../../../platform/web/api/files.ts';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { Fingerprint } from '../../evidence/web/fingerprint.tsx';
import type { Seal } from '../schemas.ts';
import { PublicKeys } from './public-keys.tsx';

const dayAt = (instant: string): string => formatDay(dayOf(new Date(instant)));

export default function SealScreen(): ReactElement {
  const { t } = useTranslation('seals');
  const query = api.useQuery('get', '/api/v1/seal');
  const verify = (
    <Button component={Link} to="/verificar">
      {t('verify')}
    </Button>
  );
  return (
    <Page title={t('title')} description={t('description')} actions={verify}>
      <Loaded query={query}>
        {({ certificate, lapsedCertificate: lapsed, keys }) => (
          <>
            {lapsed && (
              <Notice tone="warning">
                {t('certificate.lapsed', {
                  subject: lapsed.subject,
                  from: dayAt(lapsed.validFrom),
                  until: dayAt(lapsed.validUntil),
                })}
              </Notice>
            )}
            <Section title={t('certificate.title')} description={t('certificate.description')}>
              {certificate ? <Certificate certificate={certificate} /> : <Notice>{t('certificate.none')}</Notice>}
            </Section>
            <PublicKeys keys={keys} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Certificate({ certificate }: { certificate: NonNullable<Seal['certificate']> }): ReactElement {
  const { t } = useTranslation('seals');
  const { subject, issuer, origin, validFrom, validUntil, selfSigned, sha256, pem } = certificate;
  const save = (): void => saveFile(new File([pem], 'selo.crt'));
  return (
    <>
      <DescriptionList>
        <Description label={t('certificate.subject')}>{subject}</Description>
        <Description label={t('certificate.issuer')}>{issuer}</Description>
        <Description label={t('certificate.origin')}>{t(`certificate.${origin}`)}</Description>
        <Description label={t('certificate.validFrom')}>{dayAt(validFrom)}</Description>
        <Description label={t('certificate.validUntil')}>{dayAt(validUntil)}</Description>
      </DescriptionList>
      <Fingerprint label={t('certificate.fingerprint')} sha256={sha256} hint={t('certificate.fingerprintHint')} />
      {selfSigned && <Notice tone="info">{t('certificate.selfSigned')}</Notice>}
      <div>
        <Button variant="default" leftSection={<IconDownload size={18} aria-hidden />} onClick={save}>
          {t('certificate.download')}
        </Button>
      </div>
    </>
  );
}
