import { Divider, Text, Title } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { guestStore } from '../../../platform/web/session/guest-store.ts';
import { meStore } from '../../../platform/web/session/session-store.ts';
import { useStore } from '../../../platform/web/store.ts';

/** The policy in force, and what signing adds to it. `children` gets the version that is on screen. */
export function PolicyText({ children }: { children?: (version: string) => ReactNode }): ReactElement {
  const { t } = useTranslation('outside-signers');
  const policy = api.useQuery('get', '/api/v1/privacy-policy');
  const [guest, me] = [useStore(guestStore), useStore(meStore)];
  const customer = (guest ?? me)?.customer;
  return (
    <Loaded query={policy}>
      {({ version, sections }) => (
        <>
          <Notice>{t('privacy.signing')}</Notice>
          {sections.map(({ heading, body }) => (
            <section key={heading}>
              <Title order={2} mb={4}>
                {heading}
              </Title>
              <Text lh={1.6} style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
                {body}
              </Text>
            </section>
          ))}
          {customer?.privacyContact && (
            <Notice tone="neutral" title={t('privacy.contact', { customer: customer.name })}>
              <span style={{ overflowWrap: 'anywhere' }}>{customer.privacyContact}</span>
            </Notice>
          )}
          <Divider label={t('privacy.version', { version })} labelPosition="left" />
          {children?.(version)}
        </>
      )}
    </Loaded>
  );
}
