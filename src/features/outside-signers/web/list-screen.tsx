import { Anchor } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { useIsGuest } from '../../guests/web/use-is-guest.ts';
import { SigningList } from '../../signatures/web/signing-list.tsx';
import { PrivacyStep } from './privacy-step.tsx';

export default function ListScreen(): ReactElement {
  const { t } = useTranslation('outside-signers');
  const base = useIsGuest() ? 'guest' : 'me';
  return (
    <PrivacyStep>
      <Page title={t('list.title')} description={t('list.description')}>
        <SigningList base={base} />
        <Anchor component={Link} to="/signature/politica-privacidade" size="sm" underline="always" mr="auto">
          {t('privacy.title')}
        </Anchor>
      </Page>
    </PrivacyStep>
  );
}
