import { Button, Code, Stack, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { saveFile } from '../../../platform/web/api/files.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import { Fingerprint } from '../../evidence/web/fingerprint.tsx';
import type { Seal } from '../schemas.ts';

export function PublicKeys({ keys }: Pick<Seal, 'keys'>): ReactElement {
  const { t } = useTranslation('seals');
  const save = (): void => saveFile(new File([JSON.stringify({ keys }, null, 2)], t('keys.fileName')));
  return (
    <Section title={t('keys.title')} description={t('keys.description')}>
      {keys.map(({ id, key, fingerprint, current }) => (
        <Stack key={id} gap={4}>
          <Fingerprint
            label={t(current ? 'keys.current' : 'keys.earlier')}
            sha256={fingerprint}
            hint={t(current ? 'keys.currentHint' : 'keys.earlierHint')}
          />
          <Text size="sm" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
            {t('keys.whole', { key })}
          </Text>
        </Stack>
      ))}
      <Code block style={{ whiteSpace: 'pre-wrap' }}>
        {t('keys.command')}
      </Code>
      <div>
        <Button variant="default" leftSection={<IconDownload size={18} aria-hidden />} onClick={save}>
          {t('keys.download')}
        </Button>
      </div>
    </Section>
  );
}
