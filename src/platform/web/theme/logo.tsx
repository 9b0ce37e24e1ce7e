import { Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';

/** A badge on its strap. `public/icon.svg` is the same drawing. */
export function LogoMark({ size = 32 }: { size?: number }): ReactElement {
  return (
    <svg width={size} height={size} viewBox="0 0 32 32" aria-hidden="true">
      <rect x="4.5" y="5" width="23" height="27" rx="5.5" fill="var(--mantine-color-brand-filled)" />
      <rect x="11.5" y="8" width="9" height="2.6" rx="1.3" fill="#fff" />
      <path d="M12.4 0h7.2l-1.3 8.4a1 1 0 0 1-1 .9h-2.6a1 1 0 0 1-1-.9z" fill="var(--mantine-color-brand-4)" />
      <circle cx="16" cy="17.2" r="3.4" fill="#fff" />
      <path d="M9.8 26.7c.7-3 3.1-4.6 6.2-4.6s5.5 1.6 6.2 4.6a.9.9 0 0 1-.9 1.1H10.7a.9.9 0 0 1-.9-1.1z" fill="#fff" />
    </svg>
  );
}

export function Logo({ size = 30 }: { size?: number }): ReactElement {
  return (
    <Group gap={size / 5} wrap="nowrap" component="span">
      <LogoMark size={size} />
      <Text span fz={size * 0.66} fw={680} lts="-0.035em" lh={1} mt={size / 9} c="var(--mantine-color-text)">
        Crachá
      </Text>
    </Group>
  );
}
