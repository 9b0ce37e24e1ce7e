import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../../platform/web/page/page.tsx';
import { signatureLinks } from '../../signatures/links.ts';
import { PolicyText } from './policy-text.tsx';
import { PrivacyStep } from './privacy-step.tsx';

export default function PolicyScreen(): ReactElement {
  const { t } = useTranslation('outside-signers');
  return (
    <PrivacyStep>
      <Page
        title={t('privacy.title')}
        back={{ to: signatureLinks.list('signature'), label: t('list.title') }}
        width="narrow"
      >
        <PolicyText />
      </Page>
    </PrivacyStep>
  );
}
