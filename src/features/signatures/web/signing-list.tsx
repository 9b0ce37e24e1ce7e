import { Title } from '@mantine/core';
import { IconChevronRight, IconSignature } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { ListFrame } from '../../../platform/web/list/list-frame.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { signatureLinks } from '../links.ts';
import type { SigningItem } from '../schemas.ts';
import { SigningBadge } from './signature-badge.tsx';
import classes from './signatures.module.css';
import { type SigningBase, signingPath } from './signing-calls.ts';

/** What waits for the signer, and then what they have dealt with. It goes inside a `Page`. */
export function SigningList({ base }: { base: SigningBase }): ReactElement {
  const { t } = useTranslation('signatures');
  const waiting = useList(signingPath(base, ''), { query: { pending: 'true' }, prefix: 'waiting-' });
  const earlier = useList(signingPath(base, ''), {
    query: { pending: 'false' },
    prefix: 'earlier-',
    pollWhile: (items) => items.some(({ seal }) => seal === 'sealing'),
  });
  const empty = { icon: IconSignature, title: t('list.nothing'), description: t('list.nothingNext') };
  return (
    <>
      <Title order={2}>{t('list.toSign')}</Title>
      <ListFrame list={waiting} empty={empty}>
        <Signings items={waiting.items} />
      </ListFrame>
      {(earlier.items.length > 0 || Boolean(earlier.error)) && (
        <>
          <Title order={2}>{t('list.earlier')}</Title>
          <ListFrame list={earlier} empty={empty}>
            <Signings items={earlier.items} />
          </ListFrame>
        </>
      )}
    </>
  );
}

function Signings({ items }: { items: SigningItem[] }): ReactElement {
  const { t } = useTranslation('signatures');
  const area = useArea();
  return (
    <ul className={classes.list}>
      {items.map((item) => (
        <li key={item.id}>
          <Link to={signatureLinks.one(area, item.id)}>
            <span className={classes.words}>
              <b>{item.title}</b>{' '}
              <span className={classes.facts}>
                <span>{item.own.capacity === 'worker' ? item.companyName : item.workerName}</span>{' '}
                <span>{t('list.pages', { count: item.pages })}</span>
              </span>{' '}
              <span className={classes.facts}>
                <SigningBadge signing={item} /> <Instant value={item.createdAt} />
              </span>
            </span>
            <IconChevronRight size={20} aria-hidden />
          </Link>
        </li>
      ))}
    </ul>
  );
}
